// trading-bench: makes the builds, finds their benchmarks, measures them, and prints the tables.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>

#include "bench/compare/count_tables.hpp"
#include "bench/compare/counts.hpp"
#include "bench/compare/gate.hpp"
#include "bench/compare/google_report.hpp"
#include "bench/compare/options.hpp"
#include "bench/compare/overview.hpp"
#include "bench/compare/own_prices.hpp"
#include "bench/compare/registry.hpp"
#include "bench/compare/selection.hpp"
#include "bench/compare/times.hpp"
#include "bench/compare/wrong_call.hpp"
#include "bench/plumbing/process.hpp"

namespace trading::bench {
namespace {

Builds makeBuilds(const Options& options) {
  if (options.revision) return {buildRevision(*options.revision), buildWorkingTree()};
  if (options.builds.empty()) return {buildWorkingTree()};
  Builds builds;
  for (const std::string& compilerAndFlags : options.builds) {
    builds.push_back(buildWith(compilerAndFlags));
    builds.back().name = fmt::format("build {}", builds.size());
  }
  return builds;
}

Schedule scheduleFor(const Options& options, const Benchmarks& all, const Builds& builds) {
  Schedule schedule;
  if (options.rounds || options.roundSeconds) {
    return {options.rounds.value_or(15), options.roundSeconds.value_or(schedule.roundSeconds),
            INFINITY};
  }
  // Each unlearned call waits long for other series, so a short series must not get more calls.
  if (options.priceFile) schedule.roundSeconds *= std::clamp(all[0].days / 30'000, 0.03, 1.0);
  if (!options.comparesBuilds()) return schedule;
  schedule.mostSeconds *= static_cast<double>(builds.size());
  // A few sets of rivals can afford more rounds, which a solver that mispredicts needs.
  if (groupBy(all, &Benchmark::rivalry).size() <= 6) schedule.rounds *= 4;
  return schedule;
}

void timeAndShow(Page& page, Benchmarks& all, Builds& builds, const Options& options) {
  const Words doubts = measureTimes(all, builds, scheduleFor(options, all, builds));
  showBuilds(page, builds);
  if (options.comparesBuilds()) {
    if (!options.revision) showSolversByBuild(page, all, builds);
    showVerdicts(page, all, builds, builds.size());
    if (options.isSummary()) {
      page.paragraph("--full adds the other shapes, other lengths and each instruction set.");
    }
  } else if (options.isSummary()) {
    showOverview(page, all);
  } else {
    showRivals(page, all);
  }
  showMethod(page, all, doubts);
}

void countAndShow(Page& page, Benchmarks& all, const Builds& builds) {
  showBuilds(page, builds, "Valgrind's model of a CPU, with " + measureCounts(all, builds));
  showCounts(page, all, builds);
}

// Returns whether the gate, if there is one, is passed.
bool compare(Page& page, Benchmarks all, Builds& builds, const Options& options) {
  if (options.counts) {
    countAndShow(page, all, builds);
  } else {
    timeAndShow(page, all, builds, options);
  }
  showUnpaired(page, all, builds);
  return !options.failIfSlowerPercent ||
         passesGate(page, all, builds, *options.failIfSlowerPercent, options.counts);
}

int run(const Options& options) {
  if (options.days) setenv("TRADING_BENCH_DAYS", std::to_string(*options.days).c_str(), 1);
  const std::string aboutOwnPrices = options.priceFile ? loadOwnPrices(options) : "";
  Builds builds = makeBuilds(options);

  if (!options.format && !options.listsNames) {
    const Benchmarks chosen = chooseBenchmarks(builds, options, Output::tables);
    Page page(std::cout, options.markdown, options.timeUnit);
    if (options.priceFile) page.paragraph(aboutOwnPrices);
    if (!compare(page, chosen, builds, options)) return 1;
  }
  if (!options.wantsGoogleReport()) return 0;

  const Benchmarks chosen = chooseBenchmarks(builds, options, Output::googleReport);
  if (options.listsNames) {
    for (const Benchmark& one : chosen) std::cout << one.name << '\n';
  } else {
    writeGoogleReport(chosen, builds[0], options.googleFlags, options.outFile,
                      /*toScreen=*/options.format.has_value());
  }
  return 0;
}

// Sets the flags early, so that a wrong one is refused before anything is built. Two must wait for
// the report: Google Benchmark complains if it gets a context twice, and a dry run would cut the
// tables' rounds short.
void checkGoogleFlags(Words flags) {
  std::erase_if(flags, [](const std::string& flag) {
    return flag.starts_with("--benchmark_context") || flag.starts_with("--benchmark_dry_run");
  });
  setGoogleFlags(flags);
}

}  // namespace
}  // namespace trading::bench

int main(int argc, char** argv) try {
  using namespace trading::bench;
  const std::optional<Options> options = parseOptions(argc, argv);
  if (!options) return 0;
  checkGoogleFlags(options->googleFlags);
  return plumbing::inTemporaryFolder([&](const Path&) {
    const int status = run(*options);
    if (!std::cout.flush()) throw WrongCall("cannot write the output");
    return status;
  });
} catch (const trading::bench::WrongCall& error) {
  std::cerr << error.what() << '\n';
  return 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
