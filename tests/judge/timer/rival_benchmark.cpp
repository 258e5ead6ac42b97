// The built-in solvers and reports, timed just as an answer is.
#include <trading/trading.hpp>

#include "bench/row.hpp"
#include "tests/judge/timer/fresh_copies.hpp"

namespace kata_try {
namespace {

using namespace trading;
using bench::Series;

void registerRival(const std::string& job, std::string_view name, const auto& solve) {
  registerOnEachShape(job, name, [=](benchmark::State& state, Series series) {
    series.check(state, solve);
    std::vector<Price> fresh;
    const auto copy = [&](Prices prices) { fresh.assign(prices.begin(), prices.end()); };
    timeOnFreshCopies(state, series, copy, [&] { return solve(fresh); });
  });
}

const bool rivalsAreRegistered = [] {
  for (const Solver* solver : solvers()) {
    registerRival("total", solver->name(),
                  [=](Prices prices) { return solver->maxProfit(prices); });
  }
  registerRival("lines", "portfolioTradingReport",
                [](Prices prices) { return portfolioTradingReport(prices); });
  registerRival("lines", "interview-answer", &bench::interviewReport);
  for (const char* job : {"total", "lines"}) {
    registerOnEachShape(job, "stopped-clock", [](benchmark::State& state, const Series&) {
      bench::timeStoppedClock(state);
    });
  }
  return true;
}();

}  // namespace
}  // namespace kata_try
