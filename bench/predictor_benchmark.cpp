// What a branch predictor does to a benchmark. It learns a list of prices that is repeated, which
// flatters the solvers that branch on a price.
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "bench/row.hpp"

namespace trading::bench {
namespace {

// The trap of timing too few lists.
void registerTrap(std::size_t listCount) {
  const auto fewLists = [=] { return seriesOf("uniform", usualDays(), listCount); };
  const auto time = [](benchmark::State& state, Series series) {
    timeTrades(state, solverNamed("runner"), std::move(series));
  };
  registerRow("trap", {"runner", usualDays(), fewLists}, "pool-of-" + std::to_string(listCount),
              time, listCount == listsInTurn ? "baseline" : "");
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

void registerSolvers(const std::string& job, const Input& input, decltype(&timeTotal) time) {
  for (const Solver* solver : solvers()) {
    const auto timeSolver = [=](benchmark::State& state, Series series) {
      time(state, *solver, std::move(series));
    };
    registerRow(job, input, solver->name(), timeSolver,
                solver == solvers().front() ? "baseline" : "");
  }
}

// ./kata bench --prices has written the file, as whole numbers.
void registerOwnPrices(const char* file) {
  constexpr std::size_t fewestDaysToTimeSingly = 1000;
  std::ifstream numbers(file);
  static const Series own({std::vector<Price>(std::istream_iterator<Price>(numbers), {})});
  const Input unlearned{"unlearned", own.days(), [] { return own; }};
  const Input repeated{"repeated", own.days(), [] { return own; }};
  if (own.days() >= fewestDaysToTimeSingly) {
    registerSolvers("total", unlearned, timeUnlearnedTotal);
    registerSolvers("trades", unlearned, timeUnlearnedTrades);
    benchmark::RegisterBenchmark("total/unlearned/stopped-clock", timeStoppedClock);
    benchmark::RegisterBenchmark("trades/unlearned/stopped-clock", timeStoppedClock);
  }
  registerSolvers("total", repeated, timeTotal);
  registerSolvers("trades", repeated, timeTrades);
}

const bool predictorStudiesAreRegistered = [] {
  for (const std::size_t listCount : {1U, 2U, listsInTurn, 16U}) registerTrap(listCount);
  if (const char* file = std::getenv("TRADING_BENCH_PRICES")) registerOwnPrices(file);
  return true;
}();

}  // namespace
}  // namespace trading::bench
