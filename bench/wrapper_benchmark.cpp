// The public functions that wrap what the other files time. With these, every function whose work
// grows with the days or the trades has a row, so a gate sees a slowdown in any of them.
#include <utility>

#include "bench/report_benchmark.hpp"
#include "bench/solver_benchmark.hpp"
#include "bench/spread.hpp"

namespace trading::bench {
namespace {

using benchmark::RegisterBenchmark;

void validatedTotal(benchmark::State& state, Series series) {
  timeTotal(state, Validated(defaultSolver(), {.maxDays = SIZE_MAX}), std::move(series));
}

void validatedTrades(benchmark::State& state, Series series) {
  timeTrades(state, Validated(defaultSolver(), {.maxDays = SIZE_MAX}), std::move(series));
}

void tradesAsAVector(benchmark::State& state, Series series) {
  timeFunction(state, std::move(series),
               [](Prices prices) { return defaultSolver().findTrades(prices); });
}

void tradesAndReportLines(benchmark::State& state, Series series) {
  std::vector<Trade> buffer(maxTradeCount(series.days()));
  timeFunction(state, std::move(series), [&](Prices prices) {
    return reportLines(defaultSolver().findTrades(prices, buffer));
  });
}

void registerOnShape(const std::string& job, const std::string& shape, const std::string& contender,
                     void (*time)(benchmark::State&, Series)) {
  const auto run = [=](benchmark::State& state) { time(state, seriesOf(shape)); };
  RegisterBenchmark((job + "/" + shape + "/" + contender).c_str(), run)->Apply(addSpread);
}

// A braced list gets its length at compile time, so this one is written out by the compiler.
template <Price... day>
std::initializer_list<Price> scatteredPrices(std::integer_sequence<Price, day...>) {
  static const std::initializer_list<Price> prices{day * day % 10'001 ...};
  return prices;
}

void registerOnABracedList(const char* name, const auto& function) {
  const auto run = [=](benchmark::State& state) {
    const auto list = scatteredPrices(std::make_integer_sequence<Price, kataDays>());
    timeFunction(state, Series({std::vector(list)}), [&](Prices) { return function(list); });
  };
  RegisterBenchmark(name, run)->Apply(addSpread);
}

const bool wrappersAreRegistered = [] {
  for (const std::string& shape : shapeNames()) {
    registerOnShape("total", shape, "Validated(simd)", validatedTotal);
    registerOnShape("trades", shape, "Validated(simd)", validatedTrades);
    registerOnShape("trades", shape, "simd+vector", tradesAsAVector);
    // Past the kata's length, the total of the model answer's report would overflow.
    if (usualDays() > kataDays) continue;
    registerOnShape("lines", shape, "simd+reportLines", tradesAndReportLines);
  }
  registerOnABracedList("total/braced-list/maxProfit", [](auto list) { return maxProfit(list); });
  registerOnABracedList("lines/braced-list/portfolioTradingReport",
                        [](auto list) { return portfolioTradingReport(list); });
  return true;
}();

}  // namespace
}  // namespace trading::bench
