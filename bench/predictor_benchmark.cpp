// What a branch predictor does to a benchmark. It learns a list of prices that is repeated, which
// flatters the solvers that branch on a price.
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "bench/solver_benchmark.hpp"
#include "bench/spread.hpp"
#include "bench/stopped_clock.hpp"

namespace trading::bench {
namespace {

using benchmark::RegisterBenchmark;

// The trap of timing too few lists.
void registerTrap(std::size_t listCount) {
  const auto run = [=](benchmark::State& state) {
    timeTrades(state, solverNamed("runner"), seriesOf("uniform", usualDays(), listCount));
    if (listCount == listsInTurn) state.SetLabel("baseline");
  };
  const std::string name = "trap/runner/pool-of-" + std::to_string(listCount);
  RegisterBenchmark(name.c_str(), run)->Apply(addSpread);
}

// Times `solve` on one list, while other lists take the predictor's room between the calls.
void timeUnlearned(benchmark::State& state, Series series, const auto& solve) {
  Series others = seriesOf("uniform", kataDays);
  const Solver& branching = solverNamed("runner");
  series.check(state, solve);
  for (auto _ : state) {
    state.PauseTiming();
    for (unsigned turn = 0; turn < listsInTurn; ++turn) branching.maxProfit(others.next());
    defaultSolver().maxProfit(series.next());  // brings the prices back into the cache
    state.ResumeTiming();
    auto result = solve(series.next());
    benchmark::DoNotOptimize(result);
  }
  state.counters["days"] = static_cast<double>(series.days());
}

void timeUnlearnedTotal(benchmark::State& state, const Solver& solver, Series series) {
  timeUnlearned(state, std::move(series), [&](Prices prices) { return solver.maxProfit(prices); });
}

void timeUnlearnedTrades(benchmark::State& state, const Solver& solver, Series series) {
  std::vector<Trade> buffer(maxTradeCount(series.days()));
  timeUnlearned(state, std::move(series),
                [&](Prices prices) { return solver.findTrades(prices, buffer); });
}

void registerSolvers(const std::string& jobAndInput, const Series& series,
                     void (*time)(benchmark::State&, const Solver&, Series)) {
  for (const Solver* solver : solvers()) {
    const auto run = [=, &series](benchmark::State& state) {
      time(state, *solver, series);
      if (solver == solvers().front()) state.SetLabel("baseline");
    };
    const std::string name = jobAndInput + "/" + std::string(solver->name());
    RegisterBenchmark(name.c_str(), run)->Apply(addSpread);
  }
}

// ./kata bench --prices has written the file, as whole numbers.
void registerOwnPrices(const char* file) {
  constexpr std::size_t fewestDaysToTimeSingly = 1000;
  std::ifstream numbers(file);
  static const Series own({std::vector<Price>(std::istream_iterator<Price>(numbers), {})});
  if (own.days() >= fewestDaysToTimeSingly) {
    registerSolvers("total/unlearned", own, timeUnlearnedTotal);
    registerSolvers("trades/unlearned", own, timeUnlearnedTrades);
    RegisterBenchmark("total/unlearned/stopped-clock", timeStoppedClock);
    RegisterBenchmark("trades/unlearned/stopped-clock", timeStoppedClock);
  }
  registerSolvers("total/repeated", own, timeTotal);
  registerSolvers("trades/repeated", own, timeTrades);
}

const bool predictorStudiesAreRegistered = [] {
  for (const std::size_t listCount : {1U, 2U, listsInTurn, 16U}) registerTrap(listCount);
  if (const char* file = std::getenv("TRADING_BENCH_PRICES")) registerOwnPrices(file);
  return true;
}();

}  // namespace
}  // namespace trading::bench
