// The comparison behind ./kata try. The judge has put each answer's side.txt in a folder of its
// own. An answer may change its vector, so each call gets a fresh copy while the clock is stopped,
// and so does each call of a rival.
#include <algorithm>
#include <utility>

#include "bench/compare/study.hpp"
#include "bench_facts.hpp"

namespace trading::bench {
namespace {

Prices freshCopy(Prices prices) {
  static std::vector<Price> copy;
  copy.assign(prices.begin(), prices.end());
  return copy;
}

bool isRival(const Row& row) {
  if (row.job == "total") return row.isSolver;
  return row.job == "lines" && row.role != Role::floor;
}

// The answers come first in each comparison. The last side is the library's.
Comparisons comparisonsOf(const std::vector<Side>& sides) {
  const std::size_t library = sides.size() - 1;
  Comparisons all;
  for (std::size_t side = 0; side < library; ++side) {
    const Module module(sides[side].modules[0], {});
    for (const Row& row : module.rows()) {
      for (const std::string& shape : shapeNames()) {
        const Input input{.name = shape, .shape = shape, .prepare = freshCopy};
        addEntry(all, {row.job, input, sides[side].name, {}}, side).rowName = row.name();
      }
    }
  }
  for (const Row& row : benchmarkRows({})) {
    const bool isAnswered = std::ranges::count(all, row.job, &Comparison::job) > 0;
    if (isAnswered && isRival(row)) addEntry(all, row, library);
  }
  return all;
}

void show(Page& page, const Comparisons& all, const std::string& job,
          const std::string& introduction, std::size_t library) {
  std::vector<GridColumn> columns;
  Table verdicts{verdictHeading(page, job)};
  for (const Comparison& comparison : all) {
    if (comparison.job != job) continue;
    GridColumn& column = columns.emplace_back(GridColumn{comparison.input.name, {}});
    const Entry& first = comparison.entries[0];
    for (const Entry& entry : comparison.entries) {
      column.entries.push_back(&entry);
      if (entry.side == library || &entry == &first) continue;
      verdicts.push_back(verdictLine(
          page, column.heading + ": " + entry.name + " against " + first.name, entry, first));
    }
  }
  if (columns.empty()) return;
  page.paragraph(introduction);
  showGrid(page, job, columns);
  if (verdicts.size() > 1) page.table(verdicts);
}

// `answer` is "FOLDER:NAME".
Side sideOf(const std::string& answer, const Path& folder) {
  const std::size_t colon = answer.find(':');
  Side side = readSide(answer.substr(colon + 1), folder / answer.substr(0, colon));
  side.objects.emplace_back(answerRowsObject);
  // If this process dies, the judge reads whose fault it was.
  side.beforeRunning = [folder, name = side.name] {
    static std::string running;
    if (std::exchange(running, name) != name) plumbing::writeFile(folder / "running", name);
  };
  return side;
}

}  // namespace

int runAnswers(const Run& run) {
  std::vector<Side> sides;
  for (const std::string& answer : run.options.answers) sides.push_back(sideOf(answer, run.folder));
  const std::size_t library = sides.size();
  sides.push_back(thisBuild());
  sides.back().name = "the built-in solvers";
  linkLayouts(sides, 1, run.folder);

  // One answer wants its verdict soon; telling two apart takes more rounds.
  const Effort effort = library > 1 ? Effort{.rounds = 512, .cpuSeconds = 3}
                                    : Effort{.rounds = 16, .cpuSeconds = 0.3};
  Comparisons all = comparisonsOf(sides);
  const double shareWaiting = timeComparisons(run, all, sides, effort);
  show(run.page, all, "total", "maxProfit on 30,000 days, beside the built-in solvers:", library);
  show(run.page, all, "lines",
       "portfolioTradingReport on 30,000 days, beside the library's tuned function (a table of "
       "numerals) and the plain interview answer (to_string and +):",
       library);
  explainGrids(run.page);
  showCaveats(run.page, all, shareWaiting);
  return 0;
}

}  // namespace trading::bench
