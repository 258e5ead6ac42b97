// --against and --build: the same rows from several sides, in the same rounds.
#include "bench/compare/sides_compared.hpp"

namespace trading::bench {
namespace {

// The solvers by build.
void showBuildGrid(Page& page, const Comparison& comparison, const std::vector<Side>& sides) {
  std::vector<GridColumn> columns(sides.size());
  for (const Entry& entry : comparison.entries) {
    columns[entry.side].heading = sides[entry.side].name;
    if (entry.isSolver) columns[entry.side].entries.push_back(&entry);
  }
  showGrid(page, comparison.job + "/" + comparison.input.name, columns);
}

void showVerdicts(Page& page, const Comparisons& all, const std::vector<Side>& sides) {
  for (std::size_t side = 1; side < sides.size(); ++side) {
    Table table{verdictHeading(page, sides[side].name + " against " + sides[0].name)};
    for (const Match& match : matchesOf(all, side))
      table.push_back(verdictLine(page, match.name, match.entry, match.rival));
    page.table(table);
  }
}

// A few comparisons can afford more rounds, which a solver that mispredicts needs for a verdict.
Effort effortFor(const Comparisons& all, const std::vector<Side>& sides) {
  constexpr std::size_t fewComparisons = 6;
  Effort effort{.cpuSeconds = 4.0 * static_cast<double>(sides.size())};
  if (all.size() <= fewComparisons) effort.rounds *= 4;
  return effort;
}

}  // namespace

int runVersus(const Run& run) {
  std::vector<Side> sides = chooseSides(run.options);
  // A filter may choose any row.
  Options options = run.options;
  options.scope.full = options.scope.full || run.google["filter"];
  const auto wants = [&](const Row& row) {
    return options.scope.full || row.input.name == "uniform";
  };
  Words notes;
  Comparisons all = rowsOfAllSides(run, sides, options.scope, wants, notes);
  applyFilter(all);
  const double shareWaiting = timeComparisons({options, run.google, run.page, run.folder}, all,
                                              sides, effortFor(all, sides));

  if (!options.builds.empty()) {
    for (const Comparison& comparison : all) showBuildGrid(run.page, comparison, sides);
    explainGrids(run.page);
  }
  showVerdicts(run.page, all, sides);
  if (!options.scope.full)
    notes.emplace_back("--full adds the other shapes, short series and each instruction set.");
  if (!notes.empty()) run.page.paragraph(plumbing::joined(notes, " "));
  showCaveats(run.page, all, shareWaiting);
  return applyGate(run, all, sides, [](const Match& match) {
    return ratioOf(match.entry.seconds, match.rival.seconds).low;
  });
}

}  // namespace trading::bench
