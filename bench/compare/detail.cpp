// --full and --benchmark_filter: a table for each comparison.
#include "bench/compare/study.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {

int runDetail(const Run& run) {
  Comparisons all;
  for (const Row& row : benchmarkRows(run.options.scope)) addEntry(all, row);
  std::vector<Side> sides{thisBuild()};
  const double shareWaiting = timeComparisons(run, all, sides);

  for (const Comparison& comparison : all) showDetail(run.page, comparison);
  explainGrids(run.page);
  const std::string note = noteOnFasterSets(all, instructionSet());
  if (!note.empty()) run.page.paragraph(note);
  showCaveats(run.page, all, shareWaiting);
  return 0;
}

}  // namespace trading::bench
