// trading-bench: makes the builds, finds their benchmarks, measures them, and prints the tables.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>

#include "bench/compare/conclusion.hpp"
#include "bench/compare/counts.hpp"
#include "bench/compare/google_report.hpp"
#include "bench/compare/options.hpp"
#include "bench/compare/overview.hpp"
#include "bench/compare/own_prices.hpp"
#include "bench/compare/registry.hpp"
#include "bench/compare/second_look.hpp"
#include "bench/compare/selection.hpp"
#include "bench/compare/times.hpp"
#include "bench/compare/verdicts.hpp"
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
  // A few sets of rivals can afford many rounds, which a solver that mispredicts needs.
  schedule.rounds = groupBy(all, &Benchmark::rivalry).size() <= 6 ? 768 : 160;
  return schedule;
}

// Such a row has no figure to rank or to judge, in any build.
void leaveOutEmptyLoops(Page& page, Benchmarks& all, const Builds& builds, const Options& options) {
  for (const Benchmark& one : Benchmarks(all)) {
    if (!one.measuredNothing()) continue;
    const std::string note = one.name + " measured nothing in " + builds[one.build].name +
                             ": it did no more than an empty loop. If the compiler deleted its "
                             "work, pass the result to benchmark::DoNotOptimize.";
    std::erase_if(all, [&](const Benchmark& other) { return other.name == one.name; });
    if (all.empty() || options.failIfSlowerPercent) throw WrongCall(note);
    page.paragraph("Note: " + note);
  }
}

Benchmarks measureAgain(Benchmarks rows, const Words& names, Builds& builds, Schedule schedule) {
  std::erase_if(rows,
                [&](const Benchmark& one) { return std::ranges::count(names, one.name) == 0; });
  measureTimes(rows, builds, schedule);
  return rows;
}

// Returns whether the gate, if there is one, is passed.
bool compare(Page& page, Benchmarks all, Builds& builds, const Options& options) {
  const Schedule schedule = scheduleFor(options, all, builds);
  Words doubts;
  if (options.counts) {
    showBuilds(page, builds, "Valgrind's model of a CPU, with " + measureCounts(all, builds));
  } else {
    doubts = measureTimes(all, builds, schedule);
    showBuilds(page, builds);
  }
  leaveOutEmptyLoops(page, all, builds, options);
  if (!options.counts) {
    using plumbing::operator+;
    const auto measure = [&](const Words& names) {
      return measureAgain(all, names, builds, schedule);
    };
    doubts = doubts + takeSecondLook(all, options.failIfSlowerPercent, measure);
  }

  if (options.counts) {
    if (builds.size() == 1) showCounts(page, all, builds[0]);
  } else if (options.comparesBuilds()) {
    if (!options.revision) showSolversByBuild(page, all, builds, options.isSummary());
  } else if (options.isSummary()) {
    showOverview(page, all);
  } else {
    showRivals(page, all);
  }
  showVerdicts(page, all, builds, /*listsEveryRow=*/!options.isSummary());
  showMethod(page, all, doubts);
  showConclusions(page, all, builds);
  return !options.failIfSlowerPercent ||
         passesGate(page, all, builds, *options.failIfSlowerPercent);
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
