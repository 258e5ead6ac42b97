#include "bench/compare/overview.hpp"

#include <trading/solver.hpp>

namespace trading::bench {
namespace {

Benchmarks solversAmong(Benchmarks all) {
  std::erase_if(all, [](const Benchmark& one) { return !one.isSolver(); });
  return all;
}

// The grids have no ratios, so the default solver gets a line too.
bool getsALine(const Benchmark& one) {
  if (one.isSolver()) return one.input == "uniform" && one.contender == defaultSolver().name();
  return one.label != "baseline" && one.label != "floor";
}

}  // namespace

void showOverview(Page& page, const Benchmarks& all) {
  for (const auto& [job, ofTheJob] : groupBy(all, &Benchmark::job)) {
    std::vector<Group> shapes = groupBy(ofTheJob, &Benchmark::input);
    std::erase_if(shapes, [](const Group& shape) { return solversAmong(shape.members).empty(); });
    showGrid(page, job, shapes, SIZE_MAX, &Benchmark::isSolver);
  }

  Benchmarks withOtherNames;
  Table table{{"on uniform prices", "baseline", page.timeUnit(), "x its speed", "x floor's time"}};
  for (const auto& [rivalry, rivals] : groupBy(all, &Benchmark::rivalry)) {
    const Benchmark* const baseline = rivalLabelled(rivals, rivals[0], "baseline");
    const Benchmark* const floor = rivalLabelled(rivals, rivals[0], "floor");
    for (const Benchmark& one : rivals) {
      if (one.job.empty()) withOtherNames.push_back(one);
      if (one.job.empty() || !getsALine(one)) continue;
      const std::string name = one.input == "uniform" ? one.job + ": " + one.contender : one.name;
      table.push_back({name, baseline == nullptr ? "" : baseline->contender,
                       page.time(timeAmong(rivals, one)), timeRatio(baseline, &one),
                       timeRatio(&one, floor)});
    }
  }
  page.table(table, 2);
  page.paragraph(
      "The trap rows repeat few lists of prices. Above 1, this CPU's branch predictor learns "
      "them.");
  showWithoutRivals(page, withOtherNames);
}

void showSolversByBuild(Page& page, const Benchmarks& all, const Builds& builds) {
  const auto nameOfBuild = [&](const Benchmark& one) { return builds[one.build].name; };
  for (const auto& [rivalry, solvers] : groupBy(solversAmong(all), &Benchmark::rivalry)) {
    showGrid(page, rivalry, groupBy(solvers, nameOfBuild));
  }
}

}  // namespace trading::bench
