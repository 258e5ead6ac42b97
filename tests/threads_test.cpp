// Threads may share a solver, so no function may keep its work in a static or a member.
#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include <trading/trading.hpp>

#include "tests/support/examples.hpp"
#include "tests/support/failure.hpp"
#include "tests/support/hard_cases.hpp"
#include "tests/support/price_ranges.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/watched.hpp"

namespace trading::checks {
namespace {

using Threads = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Solver, Threads, testing::ValuesIn(solvers().begin(), solvers().end()),
                         nameInTests);

// Two threads call `solve` again and again, each on a series of its own.
void expectNoRace(const std::string& function, const Series& first, const Series& second,
                  const auto& solve) {
  // Neither stops before both have made their calls, so they overlap however late one starts.
  const std::size_t fewestCalls = 5 + 100'000 / first.size();
  std::atomic<int> threadsDone = 0;
  std::atomic<bool> hasFailed = false;
  const auto solveOften = [&](const Series& prices, const auto& resultAlone) {
    for (std::size_t calls = 1; threadsDone < 2 && !hasFailed; ++calls) {
      const auto result = solve(prices);
      if (result != resultAlone && !hasFailed.exchange(true)) {
        FAIL() << function << " gives another result when two threads call it at once.\n"
               << inputInWords(prices) << "\n"
               << besideExpected(prices, result);
      }
      if (calls == fewestCalls) ++threadsDone;
    }
  };
  const Watchdog watchdog(function, first);
  const auto firstAlone = solve(first);
  const auto secondAlone = solve(second);
  std::thread other([&] { solveOften(second, secondAlone); });
  solveOften(first, firstAlone);
  other.join();
}

void expectEveryFunctionToBeShared(const Solver& solver, const std::string& name, PriceRange range,
                                   std::size_t days) {
  // The two differ in every price, gain and trade, so that any mixture of them shows.
  const Series first = zigzag(days, range.low, range.high);
  const Series second = zigzag(days, range.high - 1, range.low + 1);
  // A fault that needs no second thread is better told by Watched.
  Watched(solver).maxProfit(first);
  Watched(solver).findTrades(first);

  expectNoRace(name + "'s maxProfit", first, second,
               [&](Prices prices) { return solver.maxProfit(prices); });
  expectNoRace(name + "'s findTrades", first, second,
               [&](Prices prices) { return solver.findTrades(prices); });
  expectNoRace(name + "'s findTrades with a buffer", first, second, [&](Prices prices) {
    Plan buffer(maxTradeCount(prices.size()));
    buffer.resize(solver.findTrades(prices, buffer).size());
    return buffer;
  });
}

// A solver may have one path for short series or the kata's prices, and another for the rest.
TEST_P(Threads, MayShareASolver) {
  const Solver& solver = *GetParam();
  const std::string name(solver.name());
  for (const auto& [range, days] : {std::pair{kataRange, std::size_t{10}},
                                    {kataRange, 1000},
                                    {kataRange, kataDays},
                                    {fullRange, 1000},
                                    {fullRange, mostDaysChecked}}) {
    expectEveryFunctionToBeShared(solver, name, range, days);
    if (HasFailure()) return;
  }
}

TEST_P(Threads, MayShareItInsideValidated) {
  const Validated validated(*GetParam());
  const std::string name = "validated " + std::string(validated.name());
  for (const std::size_t days : {std::size_t{10}, std::size_t{1000}, kataDays}) {
    expectEveryFunctionToBeShared(validated, name, kataRange, days);
    if (HasFailure()) return;
  }
}

}  // namespace
}  // namespace trading::checks
