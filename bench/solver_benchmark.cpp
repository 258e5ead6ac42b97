// The total and the trades of every solver, on every shape of prices.
#include "bench/solver_benchmark.hpp"

#include <benchmark/benchmark.h>

#include <trading/solver.hpp>

#include "bench/series.hpp"
#include "bench/spread.hpp"

namespace trading::bench {

// A Series is several lists of 30,000 prices. The calls take turns over them, because a branch
// predictor would learn a single one. Its check() makes one untimed call on each list, and calls
// SkipWithError if a result is wrong.

void timeTotal(benchmark::State& state, const Solver& solver, Series series) {
  series.check(state, [&](Prices prices) { return solver.maxProfit(prices); });
  for (auto _ : state) {
    Profit total = solver.maxProfit(series.next());
    benchmark::DoNotOptimize(total);
  }
  state.counters["days"] = static_cast<double>(series.days());
}

void timeTrades(benchmark::State& state, const Solver& solver, Series series) {
  std::vector<Trade> buffer(maxTradeCount(series.days()));
  series.check(state, [&](Prices prices) { return solver.findTrades(prices, buffer); });
  for (auto _ : state) {
    std::span<Trade> trades = solver.findTrades(series.next(), buffer);
    benchmark::DoNotOptimize(trades);
  }
  state.counters["days"] = static_cast<double>(series.days());
}

// This runs as the program starts, just as the macro BENCHMARK does.
static const bool solversAreRegistered = [] {
  for (const std::string& shape : shapeNames()) {
    for (const Solver* solver : solvers()) {
      const auto total = [=](benchmark::State& state) {
        timeTotal(state, *solver, seriesOf(shape));
      };
      const auto trades = [=](benchmark::State& state) {
        timeTrades(state, *solver, seriesOf(shape));
        if (solver->name() == "run-scanner") state.SetLabel("baseline");
      };
      // A name is job/input/contender. addSpread adds one statistic to the mean and the median.
      const std::string rest = shape + "/" + std::string(solver->name());
      benchmark::RegisterBenchmark(("total/" + rest).c_str(), total)->Apply(addSpread);
      benchmark::RegisterBenchmark(("trades/" + rest).c_str(), trades)->Apply(addSpread);
    }
  }
  return true;
}();

}  // namespace trading::bench
