// The timed loops of report_benchmark.cpp, for the baselines and for other lengths.
#pragma once

#include <trading/trading.hpp>

#include "bench/series.hpp"

namespace trading::bench {

// `function` takes the prices, and returns the total or the report's lines.
void timeFunction(benchmark::State& state, Series series, const auto& function) {
  series.check(state, function);
  for (auto _ : state) {
    auto result = function(series.next());
    benchmark::DoNotOptimize(result);
  }
  state.counters["days"] = static_cast<double>(series.days());
}

// `write` turns the solver's trades into text, as writeReport does.
void timeText(benchmark::State& state, Series series, const Solver& solver, const auto& write) {
  std::vector<Trade> trades(maxTradeCount(series.days()));
  std::vector<char> text(maxReportSize(trades.size()));
  timeFunction(state, std::move(series),
               [&](Prices prices) { return write(solver.findTrades(prices, trades), text); });
}

void timeMaxProfit(benchmark::State& state, Series series);

// Registers maxProfit, writeReport and portfolioTradingReport, with `input` in their names.
void registerPublicFunctions(const std::string& input, const std::string& shape, std::size_t days);

}  // namespace trading::bench
