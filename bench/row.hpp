// What the files of benchmarks share to make a row: its name, its statistics and its timed loop.
#pragma once

#include <algorithm>

#include <trading/trading.hpp>

#include "bench/plumbing/median.hpp"
#include "bench/series.hpp"

namespace trading::bench {

// The range of the middle half, as a share of the median. Unlike the standard deviation, it is not
// spoiled by one interrupted repetition.
inline double spreadOf(const std::vector<double>& times) {
  std::vector<double> sorted = times;
  std::ranges::sort(sorted);
  const std::size_t quarter = sorted.size() / 4;
  const double median = plumbing::medianOf(sorted);
  return median == 0 ? 0 : (sorted[sorted.size() - 1 - quarter] - sorted[quarter]) / median;
}

// What RegisterBenchmark returns. The name of its class depends on Google Benchmark's version.
using Registered = decltype(benchmark::RegisterBenchmark("", +[](benchmark::State&) {}));

inline void addSpread(Registered registered) {
  registered->ComputeStatistics("spread", spreadOf, benchmark::kPercentage);
}

using TimedLoop = std::function<void(benchmark::State&, Series)>;

inline void registerRow(const std::string& job, const Input& input, std::string_view contender,
                        const TimedLoop& time, const char* label = "") {
  const auto run = [=](benchmark::State& state) {
    time(state, input.series());
    state.SetLabel(label);
  };
  const std::string name = job + "/" + input.name + "/" + std::string(contender);
  benchmark::RegisterBenchmark(name.c_str(), run)->Apply(addSpread);
}

// These two are in solver_benchmark.cpp.
void timeTotal(benchmark::State& state, const Solver& solver, Series series);
void timeTrades(benchmark::State& state, const Solver& solver, Series series);

void timeUnchecked(benchmark::State& state, Series& series, const auto& function) {
  while (state.KeepRunningBatch(series.batchSize())) {
    for (auto calls = series.batchSize(); calls > 0; --calls) {
      auto result = function(series.next());
      benchmark::DoNotOptimize(result);
    }
  }
  state.counters["days"] = static_cast<double>(series.days());
}

// `function` takes the prices, and returns the total, the trades or the report.
void timeFunction(benchmark::State& state, Series series, const auto& function) {
  series.check(state, function);
  timeUnchecked(state, series, function);
}

// `write` turns the solver's trades into text, as writeReport does.
void timeText(benchmark::State& state, Series series, const Solver& solver, const auto& write) {
  std::vector<Trade> trades(maxTradeCount(series.days()));
  std::vector<char> text(maxReportSize(trades.size()));
  timeFunction(state, std::move(series),
               [&](Prices prices) { return write(solver.findTrades(prices, trades), text); });
}

// Stopping the clock between calls takes time itself. Benchmarks that do it have this one as a
// rival, and the comparison takes the time of an "overhead" off that of its rivals.
inline void timeStoppedClock(benchmark::State& state) {
  for (auto _ : state) {
    state.PauseTiming();
    state.ResumeTiming();
  }
  state.SetLabel("overhead");
}

}  // namespace trading::bench
