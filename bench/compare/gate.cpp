#include "bench/compare/gate.hpp"

#include <fmt/format.h>

#include "bench/compare/wrong_call.hpp"

namespace trading::bench {
namespace {

// A count is exact. A time is only known to be at least the low end of its interval.
double leastRatioOf(const Pair& pair, bool byCounts) {
  if (byCounts) return pair.later.counts.cost() / pair.first.counts.cost();
  const Ratio ratio = ratioOf(pair.later.seconds, pair.first.seconds);
  if (!ratio.hasInterval()) throw WrongCall("too few samples for a verdict on " + pair.later.name);
  return ratio.low;
}

}  // namespace

bool passesGate(Page& page, const Benchmarks& all, const Builds& builds, double percent,
                bool byCounts) {
  const std::string worse = fmt::format("{} over {}% more{}", byCounts ? "cost" : "take", percent,
                                        byCounts ? "" : " time");
  bool passes = true;
  const auto failIfAny = [&](const Words& names, const std::string& fault) {
    if (names.empty()) return;
    page.paragraph("FAILED: " + fault + ": " + plumbing::joined(names, ", "));
    passes = false;
  };

  for (std::size_t build = 1; build < builds.size(); ++build) {
    const std::string& later = builds[build].name;
    const std::string& first = builds[0].name;
    const std::vector<Pair> pairs = pairsOf(all, build);
    if (pairs.empty()) throw WrongCall(later + " and " + first + " have no benchmark in common");

    Words slower;
    for (const Pair& pair : pairs) {
      if (leastRatioOf(pair, byCounts) > 1 + percent / 100) slower.push_back(pair.later.name);
    }
    failIfAny(slower, fmt::format("in {}, these {} than in {}", later, worse, first));
    failIfAny(namesOnlyIn(all, 0, build),
              later +
                  " lacks these, so a new name could hide a slowdown (to allow that, leave them "
                  "out with --benchmark_filter=-REGEX)");
  }
  if (passes) page.paragraph("PASSED: no benchmark was shown to " + worse + ".");
  return passes;
}

}  // namespace trading::bench
