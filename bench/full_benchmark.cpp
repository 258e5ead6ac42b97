// The extras, which ./kata bench adds with --full: other lengths, and each instruction set.
#include <hwy/targets.h>

#include <cstdlib>

#include "bench/report_benchmark.hpp"
#include "bench/solver_benchmark.hpp"
#include "bench/spread.hpp"

namespace trading::bench {
namespace {

using benchmark::RegisterBenchmark;

struct Job {
  const char* name;
  void (*time)(benchmark::State&, const Solver&, Series);
};
constexpr Job jobs[] = {{"total", timeTotal}, {"trades", timeTrades}};

std::string nameOf(Job job, const std::string& input, std::string_view contender) {
  return job.name + ("/" + input + "/") + std::string(contender);
}

void registerShortSeries(Job job, const Solver* solver, const std::string& input,
                         std::size_t days) {
  const auto run = [=](benchmark::State& state) {
    job.time(state, *solver, seriesOf("uniform", days));
    if (solver->name() == "daily-gains") state.SetLabel("baseline");
  };
  RegisterBenchmark(nameOf(job, input, solver->name()).c_str(), run)->Apply(addSpread);
}

void registerSizes(Job job, const Solver* solver) {
  const auto run = [=](benchmark::State& state) {
    job.time(state, *solver, seriesOf("uniform", state.range(0)));
    state.SetComplexityN(state.range(0));
  };
  const auto sizes = RegisterBenchmark(nameOf(job, "sizes", solver->name()).c_str(), run);
  for (const int days : {30, 300, 3'000, 30'000, 300'000, 3'000'000}) sizes->Arg(days);
  // Left to choose a curve, Google Benchmark takes cache misses for a factor of log(days).
  sizes->Complexity(benchmark::oN)->Apply(addSpread);
}

void registerOnEachInstructionSet(const std::string& name, const auto& run) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    const auto runOnTarget = [=](benchmark::State& state) {
      hwy::SetSupportedTargetsForTest(target);
      run(state);
      // Highway chooses the best again, and does so now, or the next benchmark could time that.
      hwy::SetSupportedTargetsForTest(0);
      hwy::GetChosenTarget().Update(hwy::SupportedTargets());
    };
    const std::string nameOnTarget = name + "@" + hwy::TargetName(target);
    RegisterBenchmark(nameOnTarget.c_str(), runOnTarget)->Apply(addSpread);
  }
}

void registerTunedPath(const std::string& input, const std::string& shape, std::size_t days) {
  for (const Job job : jobs) {
    registerOnEachInstructionSet(nameOf(job, input, "simd"), [=](benchmark::State& state) {
      job.time(state, solverNamed("simd"), seriesOf(shape, days));
    });
  }
  if (days > kataDays) return;
  registerOnEachInstructionSet("total/" + input + "/maxProfit", [=](benchmark::State& state) {
    timeMaxProfit(state, seriesOf(shape, days));
  });
}

const bool extrasAreRegistered = [] {
  const char* const areWanted = std::getenv("TRADING_BENCH_EXTRAS");
  if (areWanted != nullptr && areWanted == std::string_view("0")) return false;

  for (const std::string& shape : shapeNames()) registerTunedPath(shape, shape, usualDays());
  for (const std::size_t days : {6, 30, 100}) {
    const std::string input = std::to_string(days) + "-days";
    for (const Job job : jobs) {
      for (const Solver* solver : solvers()) registerShortSeries(job, solver, input, days);
    }
    registerPublicFunctions(input, "uniform", days);
    registerTunedPath(input, "uniform", days);
  }
  for (const Job job : jobs) {
    for (const Solver* solver : solvers()) registerSizes(job, solver);
  }
  return true;
}();

}  // namespace
}  // namespace trading::bench
