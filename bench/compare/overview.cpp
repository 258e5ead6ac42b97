#include <algorithm>

#include "bench/compare/study.hpp"

namespace trading::bench {
namespace {

const Comparison& find(const Comparisons& all, std::string_view job, std::string_view input) {
  return *std::ranges::find_if(
      all, [&](const Comparison& one) { return one.job == job && one.input == input; });
}

void showTunedPath(Page& page, const Comparisons& all) {
  Table table{{"job", "on uniform prices", "baseline", page.timeUnit(), "x baseline's speed",
               "x floor's time"}};
  for (const auto& [job, name] : {std::pair{"total", "maxProfit"},
                                  {"trades", "simd"},
                                  {"text", "simd+writeReport"},
                                  {"lines", "portfolioTradingReport"}}) {
    const Comparison& comparison = find(all, job, "uniform");
    const Samples& seconds = comparison.find(name)->seconds;
    const Row& baseline = *comparison.find("baseline");
    table.push_back({job, name, baseline.name, page.time(pairedTime(seconds, baseline.seconds)),
                     figure(ratioOf(baseline.seconds, seconds)),
                     figure(ratioOf(seconds, comparison.find("floor")->seconds))});
  }
  page.table(table, 3);
}

}  // namespace

Study overview(Solvers solvers) {
  Comparisons comparisons = builtInComparisons(solvers, false);
  std::erase_if(comparisons, [](const Comparison& one) {
    return (one.job == "text" || one.job == "lines") && one.input != "uniform";
  });
  Cells names;
  for (const Solver* solver : solvers) names.emplace_back(solver->name());

  return {comparisons, [names](Page& page, const Comparisons& all) {
            showGrid(page, all, "total", names);
            showGrid(page, all, "trades", names);
            explainGrids(page);
            showTunedPath(page, all);
            const Comparison& trap = find(all, "trap", "runner");
            page.paragraph(
                "Calls take turns over " + std::to_string(poolSize) +
                " series of 30,000 days, because the branch predictor learns a single one, on "
                "which runner seems " +
                figure(ratioOf(trap.find("baseline")->seconds, trap.find("pool-of-1")->seconds)) +
                " times as fast.");
          }};
}

Study detail(Comparisons comparisons) {
  return {std::move(comparisons), [](Page& page, const Comparisons& all) {
            for (const Comparison& comparison : all) showDetail(page, comparison);
            explainGrids(page);
            showFits(page, all);
          }};
}

}  // namespace trading::bench
