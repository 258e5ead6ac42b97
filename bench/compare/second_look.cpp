#include "bench/compare/second_look.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace trading::bench {
namespace {

// Layouts or a busy machine can move a row by a tenth. This leaves a wide margin beyond that.
constexpr double pastAnyNoise = 1.25;

bool needsSecondLook(const Ratio& ratio, std::optional<double> gatePercent) {
  const bool movedFar = ratio.low > pastAnyNoise || ratio.high < 1 / pastAnyNoise;
  if (hasMoved(ratio) && !movedFar) return true;
  if (!gatePercent) return false;
  const double limit = 1 + *gatePercent / 100;
  return ratio.low > limit && ratio.low <= limit * pastAnyNoise;
}

Benchmarks rowsInDoubt(const Benchmarks& all, std::optional<double> gatePercent) {
  const std::size_t lastBuild = std::ranges::max(all, {}, &Benchmark::build).build;
  Benchmarks rows;
  for (std::size_t build = 1; build <= lastBuild; ++build) {
    for (const Pair& pair : pairsOf(all, build)) {
      if (needsSecondLook(pair.ratio(), gatePercent)) rows.push_back(pair.later);
    }
  }
  return rows;
}

}  // namespace

Words takeSecondLook(Benchmarks& all, std::optional<double> gatePercent,
                     const MeasureRows& measure) {
  const Benchmarks rows = rowsInDoubt(all, gatePercent);
  if (rows.empty()) return {};
  const Benchmarks again = measure(namesOf(rows));
  std::size_t cleared = 0;
  for (const Benchmark& row : rows) {
    const SecondLook look{findRow(again, row.name, row.build)->seconds,
                          findRow(again, row.name, 0)->seconds};
    if (!hasMoved(ratioOf(look.later, look.first))) ++cleared;
    for (Benchmark& one : all) {
      if (one.name == row.name && one.build == row.build) one.secondLook = look;
    }
  }
  return {fmt::format("Rows that seemed to move show a second measurement, which cleared {} of {}.",
                      cleared, rows.size())};
}

}  // namespace trading::bench
