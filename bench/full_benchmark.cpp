// The extras, which ./kata bench adds with --full: each instruction set, and longer series.
#include <hwy/targets.h>

#include "bench/row.hpp"

namespace trading::bench {
namespace {

using benchmark::State;

void registerSizes(const std::string& job, const Solver* solver, decltype(&timeTotal) time) {
  const auto run = [=](State& state) {
    time(state, *solver, seriesOf("uniform", state.range(0)));
    state.SetComplexityN(state.range(0));
  };
  const std::string name = job + "/sizes/" + std::string(solver->name());
  const auto sizes = benchmark::RegisterBenchmark(name.c_str(), run);
  for (const int days : {30, 300, 3'000, 30'000, 300'000, 3'000'000}) sizes->Arg(days);
  // Left to choose a curve, Google Benchmark takes cache misses for a factor of log(days).
  sizes->Complexity(benchmark::oN)->Apply(addSpread);
}

void registerOnEachInstructionSet(const std::string& job, const Input& input,
                                  const std::string& contender, const TimedLoop& time) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    const auto timeOnTarget = [=](State& state, Series series) {
      hwy::SetSupportedTargetsForTest(target);
      time(state, std::move(series));
      // Highway chooses the best again, and does so now, or the next benchmark could time that.
      hwy::SetSupportedTargetsForTest(0);
      hwy::GetChosenTarget().Update(hwy::SupportedTargets());
    };
    registerRow(job, input, contender + "@" + hwy::TargetName(target), timeOnTarget);
  }
}

void registerTunedPath(const Input& input) {
  registerOnEachInstructionSet("total", input, "simd", [](State& state, Series series) {
    timeTotal(state, solverNamed("simd"), std::move(series));
  });
  registerOnEachInstructionSet("trades", input, "simd", [](State& state, Series series) {
    timeTrades(state, solverNamed("simd"), std::move(series));
  });
  if (input.days > kataDays) return;
  registerOnEachInstructionSet("total", input, "maxProfit", [](State& state, Series series) {
    timeFunction(state, std::move(series), [](Prices prices) { return maxProfit(prices); });
  });
}

const bool extrasAreRegistered = [] {
  if (!areExtrasWanted()) return false;
  for (const Input& input : inputs()) registerTunedPath(input);
  for (const Solver* solver : solvers()) registerSizes("total", solver, timeTotal);
  for (const Solver* solver : solvers()) registerSizes("trades", solver, timeTrades);
  return true;
}();

}  // namespace
}  // namespace trading::bench
