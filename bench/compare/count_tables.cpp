#include "bench/compare/count_tables.hpp"

#include <fmt/format.h>

namespace trading::bench {
namespace {

// For each day, if the benchmark says how many it has.
TableLine countsLine(const Benchmark& one) {
  TableLine line{one.days > 0 ? one.name : one.name + " (for each call)"};
  for (const double count :
       {one.counts.instructions, one.counts.mispredictions, one.counts.cost()}) {
    line.push_back(fmt::format("{:.2f}", one.days > 0 ? count / one.days : count));
  }
  return line;
}

TableLine changeLine(const Pair& pair) {
  TableLine line = countsLine(pair.later);
  const TableLine before = countsLine(pair.first);
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i] != before[i]) line[i] = before[i] + " to " + line[i];
  }
  const double ratio = pair.later.counts.cost() / pair.first.counts.cost();
  const bool isSame = verdictOf({ratio, ratio, ratio}) == "same";
  line.push_back(fmt::format("{:.3f}", ratio));
  line.emplace_back(isSame ? "same" : ratio > 1 ? "more" : "less");
  return line;
}

}  // namespace

void showCounts(Page& page, const Benchmarks& all, const Builds& builds) {
  if (builds.size() == 1) {
    Table table{{builds[0].name, "instructions", "mispredicted", "cost"}};
    for (const Benchmark& one : all) table.push_back(countsLine(one));
    page.table(table);
  }
  for (std::size_t build = 1; build < builds.size(); ++build) {
    Table table{{builds[build].name + " against " + builds[0].name, "instructions", "mispredicted",
                 "cost", "x rival's", "verdict"}};
    for (const Pair& pair : pairsOf(all, build)) table.push_back(changeLine(pair));
    page.table(table);
  }
  page.paragraph(fmt::format(
      "The counts are for each day. The cost is the instructions, and {} for each misprediction.",
      Counts{.mispredictions = 1}.cost()));
}

}  // namespace trading::bench
