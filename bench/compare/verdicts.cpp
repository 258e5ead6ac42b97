#include "bench/compare/verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>

#include "bench/compare/wrong_call.hpp"

namespace trading::bench {
namespace {

using plumbing::joined;

std::string verdictOn(const Pair& pair) { return wordFor(pair.verdict(), pair.later.isCounted()); }

TableLine changeOfTimes(Page& page, const Pair& pair) {
  const double laterSeconds = pairedTime(pair.later.seconds, pair.first.seconds);
  return {pair.later.name, page.time(medianOf(pair.first.seconds)), page.time(laterSeconds),
          page.ratio(pair.ratio()), verdictOn(pair)};
}

TableLine changeOfCounts(Page& page, const Pair& pair) {
  TableLine line = countsLine(page, pair.later);
  const TableLine before = countsLine(page, pair.first);
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i] != before[i]) line[i] = before[i] + " to " + line[i];
  }
  line.insert(line.end(), {fmt::format("{:.3f}", pair.ratio().median), verdictOn(pair)});
  return line;
}

// The rows that noise leaves undecided, the widest interval first.
std::vector<Pair> noisyRows(const std::vector<Pair>& pairs) {
  std::multimap<double, Pair, std::greater<>> widestFirst;
  for (const Pair& pair : pairs) {
    const Ratio ratio = pair.ratio();
    if (verdictOf(ratio) == Verdict::tooNoisy) widestFirst.emplace(ratio.high / ratio.low, pair);
  }
  std::vector<Pair> rows;
  rows.reserve(widestFirst.size());
  for (const auto& [width, pair] : widestFirst) rows.push_back(pair);
  return rows;
}

struct Listing {
  std::vector<Pair> rows;
  std::size_t noisyRowsLeftOut = 0;
};

// The rows that moved come first, and then those that may have.
Listing rowsToList(const std::vector<Pair>& pairs, bool listsEveryRow) {
  constexpr std::size_t mostNoisyRows = 10;  // more would push those that moved off the screen
  const std::vector<Pair> noisy = noisyRows(pairs);
  const std::size_t shown = listsEveryRow ? noisy.size() : std::min(noisy.size(), mostNoisyRows);

  std::vector<Pair> rows;
  const auto add = [&](const auto& isWanted) {
    std::ranges::copy_if(pairs, std::back_inserter(rows), isWanted, &Pair::ratio);
  };
  add(hasMoved);
  // A run that is too short for intervals has nothing but its ratios to show.
  add([](const Ratio& ratio) { return !ratio.hasInterval(); });
  std::copy_n(noisy.begin(), shown, std::back_inserter(rows));
  if (listsEveryRow) add([](const Ratio& ratio) { return verdictOf(ratio) == Verdict::same; });
  return {rows, noisy.size() - shown};
}

}  // namespace

std::string wordFor(Verdict verdict, bool isCounted) {
  switch (verdict) {
    case Verdict::faster:
      return isCounted ? "less" : "faster";
    case Verdict::slower:
      return isCounted ? "more" : "slower";
    case Verdict::same:
      return "same";
    case Verdict::tooNoisy:
      return "? same";
    case Verdict::tooFewSamples:
      break;
  }
  return "";
}

void showVerdicts(Page& page, const Benchmarks& all, const Builds& builds, bool listsEveryRow) {
  const bool isCounted = all[0].isCounted();
  for (std::size_t build = 1; build < builds.size(); ++build) {
    const std::string& first = builds[0].name;
    const std::string& later = builds[build].name;
    Table table{{"time, " + page.timeUnit(), first, later}};
    if (isCounted) table[0] = {first + " to " + later, "instructions", "mispredicted", "cost"};
    table[0].insert(table[0].end(), {"ratio", "verdict"});
    const auto [rows, noisyRowsLeftOut] = rowsToList(pairsOf(all, build), listsEveryRow);
    for (const Pair& pair : rows) {
      if (pair.verdict() == Verdict::tooNoisy) {
        page.footnote("A verdict with ? was too noisy to rule out a difference of 5%.");
      }
      table.push_back(isCounted ? changeOfCounts(page, pair) : changeOfTimes(page, pair));
    }
    page.table(table);
    if (noisyRowsLeftOut > 0) {
      page.paragraph(fmt::format("Not shown: {} more with \"{}\", and no wider interval.",
                                 noisyRowsLeftOut, wordFor(Verdict::tooNoisy, isCounted)));
    }
  }
}

bool passesGate(Page& page, const Benchmarks& all, const Builds& builds, double percent) {
  const double limit = 1 + percent / 100;
  const std::string worse = all[0].isCounted() ? fmt::format("cost over {}% more", percent)
                                               : fmt::format("take over {}% more time", percent);
  bool passes = true;
  const auto failIfAny = [&](const Words& names, const std::string& fault) {
    if (names.empty()) return;
    page.paragraph("FAILED: " + fault + ": " + joined(names, ", "));
    passes = false;
  };

  Words inDoubt;
  for (std::size_t build = 1; build < builds.size(); ++build) {
    const std::string& later = builds[build].name;
    const std::string& first = builds[0].name;
    const std::vector<Pair> pairs = pairsOf(all, build);
    if (pairs.empty()) throw WrongCall(later + " and " + first + " have no benchmark in common");

    Words slower;
    for (const Pair& pair : pairs) {
      const Ratio ratio = pair.ratio();
      if (!ratio.hasInterval()) throw WrongCall("too few samples to judge " + pair.later.name);
      if (ratio.low > limit) {
        slower.push_back(pair.later.name);
      } else if (ratio.high > limit) {
        inDoubt.push_back(pair.later.name + (builds.size() > 2 ? " in " + later : ""));
      }
    }
    failIfAny(slower, fmt::format("in {}, these {} than in {}", later, worse, first));
    failIfAny(namesOnlyIn(all, 0, build),
              later +
                  " lacks these, so a new name could hide a slowdown (to allow that, leave them "
                  "out with --benchmark_filter=-REGEX)");
  }
  if (passes) page.paragraph("PASSED: no benchmark was shown to " + worse + ".");
  if (!inDoubt.empty())
    page.paragraph("Noise leaves it open whether these " + worse + ": " + joined(inDoubt, ", "));
  return passes;
}

}  // namespace trading::bench
