#include "bench/compare/gate.hpp"

#include <fmt/format.h>

namespace trading::bench {

bool passesGate(Page& page, const Benchmarks& all, const Builds& builds, double percent,
                bool byCounts) {
  const char* const worse = byCounts ? "more instructions" : "more time";
  bool passes = true;
  for (std::size_t build = 1; build < builds.size(); ++build) {
    Words failed;
    for (const auto& [later, first] : pairsOf(all, build)) {
      const double leastRatio = byCounts ? later.counts.instructions / first.counts.instructions
                                         : ratioOf(later.seconds, first.seconds).low;
      if (leastRatio > 1 + percent / 100) failed.push_back(later.name);
    }
    if (failed.empty()) continue;
    page.paragraph(fmt::format("FAILED: in {}, these take over {}% {} than in {}: {}",
                               builds[build].name, percent, worse, builds[0].name,
                               plumbing::joined(failed, ", ")));
    passes = false;
  }
  if (passes) page.paragraph(fmt::format("Nothing was shown to take over {}% {}.", percent, worse));
  return passes;
}

}  // namespace trading::bench
