#include "bench/compare/overview.hpp"

#include <trading/solver.hpp>

namespace trading::bench {
namespace {

// The grids have no ratios, so the default solver gets a line too.
bool getsALine(const Benchmark& one) {
  if (one.isSolver()) return one.input == "uniform" && one.contender == defaultSolver().name();
  return one.label != "baseline" && one.label != "floor";
}

}  // namespace

void showOverview(Page& page, const Benchmarks& all) {
  for (const auto& [job, ofTheJob] : groupBy(all, &Benchmark::job)) {
    std::vector<Group> shapes = groupBy(ofTheJob, &Benchmark::input);
    std::erase_if(shapes, [](const Group& shape) {
      return std::ranges::none_of(shape.members, &Benchmark::isSolver);
    });
    showGrid(page, job, shapes, SIZE_MAX, &Benchmark::isSolver);
  }

  Benchmarks withOtherNames;
  Table table{{"on uniform prices", "baseline", page.timeUnit(), "x its speed", "x floor's time"}};
  for (const auto& [rivalry, rivals] : groupBy(all, &Benchmark::rivalry)) {
    const Benchmark* const baseline = rivalLabelled(rivals, "baseline");
    const Benchmark* const floor = rivalLabelled(rivals, "floor");
    for (const Benchmark& one : rivals) {
      if (one.job.empty()) withOtherNames.push_back(one);
      if (one.job.empty() || !getsALine(one)) continue;
      if (one.job == "trap") {
        page.footnote("Where a trap row is above 1, the branch predictor has learned its prices.");
      }
      const std::string name = one.input == "uniform" ? one.job + ": " + one.contender : one.name;
      table.push_back({name, baseline == nullptr ? "" : baseline->contender,
                       page.time(timeAmong(rivals, one)), timeRatio(page, baseline, &one),
                       timeRatio(page, &one, floor)});
    }
  }
  page.table(table, 2);
  showWithoutRivals(page, withOtherNames);
}

void showSolversByBuild(Page& page, const Benchmarks& all, const Builds& builds, bool isSummary) {
  const auto nameOfBuild = [&](const Benchmark& one) { return builds[one.build].name; };
  for (const auto& [rivalry, rivals] : groupBy(all, &Benchmark::rivalry)) {
    if (isSummary && rivals[0].input != "uniform") continue;
    showGrid(page, rivalry, groupBy(rivals, nameOfBuild), SIZE_MAX, &Benchmark::isSolver);
  }
}

}  // namespace trading::bench
