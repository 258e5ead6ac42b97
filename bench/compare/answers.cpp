// The comparison behind ./kata try. An answer may change its vector, so each call gets a fresh copy
// outside the timing, and so does each call of a rival.
#include <algorithm>

#include "bench/compare/load.hpp"
#include "bench/compare/study.hpp"

namespace trading::bench {
namespace {

std::vector<Price> freshCopy;

Contender onFreshCopies(const Contender& rival) {
  const auto run = [](const void* self, const Work& work, bool describe) {
    const auto& inner = *static_cast<const Contender*>(self);
    Work copied = work;
    copied.prices = freshCopy.data();
    return inner.run(inner.self, copied, describe);
  };
  const auto prepare = [](const Contender&, const Work& work) {
    freshCopy.assign(work.prices, work.prices + work.days);
  };
  return {rival.job, rival.name, run, &rival, prepare, rival.optimised};
}

constexpr std::string_view yours = "yours";

void show(Page& page, const Comparisons& all, const std::string& job) {
  const auto uniform = std::ranges::find(all, job, &Comparison::job);
  if (uniform == all.end()) return;
  const std::vector<Row>& rows = uniform->rows;
  const auto count = static_cast<std::size_t>(std::ranges::count(rows, yours, &Row::role));
  Cells names(rows.size());
  std::ranges::transform(rows, names.begin(), &Row::name);
  page.paragraph(
      job == "total"
          ? "maxProfit, optimised, on 30,000 days, beside the built-in solvers:"
          : "portfolioTradingReport, optimised, on 30,000 days, beside the plain interview "
            "answer (to_string and +) and the library's tuned function (a table of numerals):");
  showGrid(page, all, job, names);

  Table table{verdictHeading(page, job)};
  const auto add = [&](const Comparison& one, std::size_t row, std::size_t rival) {
    table.push_back(verdictLine(page, one.input + ": " + names[row] + " against " + names[rival],
                                one.rows[row], one.rows[rival]));
  };
  for (std::size_t row = 0; row < count; ++row) {
    for (std::size_t rival = count; rival < rows.size(); ++rival) add(*uniform, row, rival);
  }
  for (std::size_t later = 1; later < count; ++later) {
    for (const Comparison& comparison : all) {
      if (comparison.job == job) add(comparison, later, 0);
    }
  }
  page.table(table);
}

}  // namespace

Study answers(Solvers solvers, const std::vector<std::string>& namesAndLibraries) {
  static std::vector<Contender> rivals = solverContenders(solvers);
  rivals.push_back(interviewAnswer());
  rivals.push_back(contenderOf<judgedLines>("lines", "tuned-function"));

  Comparisons comparisons;
  for (const std::string job : {"total", "lines"}) {
    std::vector<Row> rows;
    for (std::size_t i = 0; i + 1 < namesAndLibraries.size(); i += 2) {
      std::string name = namesAndLibraries[i];
      while (std::ranges::count(rows, name, &Row::name) > 0) name += "'";
      for (Row answer : loadRows(namesAndLibraries[i + 1])) {
        answer.name = name;
        answer.role = yours;
        if (answer.contender.job == job) rows.push_back(answer);
      }
    }
    if (rows.empty()) continue;
    for (const Contender& rival : rivals) {
      if (rival.job == job) rows.push_back({rival.name, onFreshCopies(rival), nullptr});
    }
    for (const Shape shape : allShapes) {
      for (Row& row : rows) row.pool = &poolOf(shape);
      comparisons.push_back({job, std::string(nameOf(shape)), rows});
    }
  }
  // One answer wants its verdict soon; telling two apart takes more rounds.
  const Effort effort = namesAndLibraries.size() > 2 ? Effort{600, 3} : Effort{200, 0.2};
  return {comparisons,
          [](Page& page, const Comparisons& all) {
            show(page, all, "total");
            show(page, all, "lines");
            explainGrids(page);
          },
          effort};
}

}  // namespace trading::bench
