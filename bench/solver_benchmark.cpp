// The total and the trades of every solver, on every shape of prices and at several lengths.
#include <benchmark/benchmark.h>

#include <trading/solver.hpp>

#include "bench/row.hpp"
#include "bench/series.hpp"

namespace trading::bench {

// A Series is several lists of prices. The calls take turns over them, because a branch
// predictor would learn a single one. Its check() makes one untimed call on each list, and calls
// SkipWithError if a result is wrong. At 30,000 days, a batch is a single call.

void timeTotal(benchmark::State& state, const Solver& solver, Series series) {
  series.check(state, [&](Prices prices) { return solver.maxProfit(prices); });
  while (state.KeepRunningBatch(series.batchSize())) {
    for (auto calls = series.batchSize(); calls > 0; --calls) {
      Profit total = solver.maxProfit(series.next());
      benchmark::DoNotOptimize(total);
    }
  }
  state.counters["days"] = static_cast<double>(series.days());
}

void timeTrades(benchmark::State& state, const Solver& solver, Series series) {
  std::vector<Trade> buffer(maxTradeCount(series.days()));
  series.check(state, [&](Prices prices) { return solver.findTrades(prices, buffer); });
  while (state.KeepRunningBatch(series.batchSize())) {
    for (auto calls = series.batchSize(); calls > 0; --calls) {
      std::span<Trade> trades = solver.findTrades(series.next(), buffer);
      benchmark::DoNotOptimize(trades);
    }
  }
  state.counters["days"] = static_cast<double>(series.days());
}

// This runs as the program starts, just as the macro BENCHMARK does.
static const bool solversAreRegistered = [] {
  for (const Input& input : inputs()) {
    for (const Solver* solver : solvers()) {
      const auto total = [=](benchmark::State& state) {
        timeTotal(state, *solver, input.series());
      };
      const auto trades = [=](benchmark::State& state) {
        timeTrades(state, *solver, input.series());
        if (solver->name() == "run-scanner") state.SetLabel("baseline");
      };
      // A name is job/input/contender. addSpread adds one statistic to the mean and the median.
      const std::string rest = input.name + "/" + std::string(solver->name());
      benchmark::RegisterBenchmark(("total/" + rest).c_str(), total)->Apply(addSpread);
      benchmark::RegisterBenchmark(("trades/" + rest).c_str(), trades)->Apply(addSpread);
    }
  }
  return true;
}();

}  // namespace trading::bench
