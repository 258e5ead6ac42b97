// One screen: the solvers on every shape, then the library's own functions on uniform prices.
#include <fmt/core.h>

#include <algorithm>

#include "bench/compare/study.hpp"

namespace trading::bench {
namespace {

constexpr const char* trapJob = "trap";

void showSolvers(Page& page, const Comparisons& all, const std::string& job) {
  std::vector<GridColumn> columns;
  for (const Comparison& comparison : all) {
    if (comparison.job != job) continue;
    GridColumn& column = columns.emplace_back(GridColumn{comparison.input.name, {}});
    for (const Entry& entry : comparison.entries) {
      if (entry.isSolver) column.entries.push_back(&entry);
    }
  }
  showGrid(page, job, columns);
}

// The contenders that no grid shows. A job with none of those has the default solver.
std::vector<const Entry*> headlinesOf(const Comparison& comparison) {
  std::vector<const Entry*> headlines;
  for (const Entry& entry : comparison.entries) {
    if (!entry.isSolver && entry.role == Role::contender) headlines.push_back(&entry);
  }
  const Entry* const fastest = comparison.find(defaultSolver().name());
  if (headlines.empty() && fastest != nullptr) headlines.push_back(fastest);
  return headlines;
}

void showHeadlines(Page& page, const Comparisons& all) {
  Table table{{"job", "on uniform prices", "baseline", page.timeUnit(), "x baseline's speed",
               "x floor's time"}};
  for (const Comparison& comparison : all) {
    if (comparison.input.name != "uniform") continue;
    const Entry* const baseline = comparison.find(Role::baseline);
    for (const Entry* entry : headlinesOf(comparison)) {
      table.push_back({comparison.job, entry->name, baseline == nullptr ? "" : baseline->name,
                       page.time(pairedTime(entry->seconds, comparison.entries[0].seconds)),
                       timeRatio(baseline, entry), timeRatio(entry, comparison.find(Role::floor))});
    }
  }
  page.table(table, 3);
}

void showTrap(Page& page, const Comparison& trap) {
  page.paragraph(fmt::format(
      "Calls take turns over {} or more series of {} days, because the branch predictor learns a "
      "single one, on which runner seems {} times as fast.",
      poolSize, trap.input.days, timeRatio(trap.find(Role::baseline), trap.find("pool-of-1"))));
}

}  // namespace

int runOverview(const Run& run) {
  Comparisons all;
  for (const Row& row : benchmarkRows(run.options.scope)) {
    if (row.isSolver || row.input.name == "uniform" || row.job == trapJob) addEntry(all, row);
  }
  std::vector<Side> sides{thisBuild()};
  const double shareWaiting = timeComparisons(run, all, sides);

  for (const Comparison& comparison : all) {
    if (comparison.input.name == "uniform") showSolvers(run.page, all, comparison.job);
  }
  explainGrids(run.page);
  showHeadlines(run.page, all);
  showTrap(run.page, *std::ranges::find(all, trapJob, &Comparison::job));
  showCaveats(run.page, all, shareWaiting);
  return 0;
}

}  // namespace trading::bench
