// A caller may fill one array again and again, so a solver may remember nothing by its address.
// The other tests cannot see that, as Watched moves the prices between its calls.
#include <gtest/gtest.h>

#include "tests/support/examples.hpp"
#include "tests/support/failure.hpp"
#include "tests/support/hard_cases.hpp"
#include "tests/support/odd_days.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/shrink.hpp"

namespace trading::checks {
namespace {

using Refill = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Solver, Refill, testing::ValuesIn(solvers().begin(), solvers().end()),
                         nameInTests);

// Calls both functions, changes a price in the same array, and calls them again, for one day after
// another. Returns the words of the first failure, or nothing.
std::string faultAfterAChange(const Solver& solver, Series prices) {
  Plan buffer(maxTradeCount(prices.size()));
  const auto solve = [&] {
    const Watchdog watchdog(solver.name(), prices);
    const std::span<Trade> trades = solver.findTrades(prices, buffer);
    return std::pair(solver.maxProfit(prices), Plan(trades.begin(), trades.end()));
  };
  solve();
  for (const std::size_t day : placesIn(prices.size())) {
    const Price earlierPrice = prices[day]++;
    const auto [total, plan] = solve();
    const Plan best = bestPlanByPieces(prices);
    if (total == profitOf(best) && plan == best) continue;
    return std::string(solver.name()) + " is wrong on an array that it was just given, when day " +
           std::to_string(day) + " had the price " + std::to_string(earlierPrice) + ".\n" +
           expectedAndActual(prices, total, plan);
  }
  return "";
}

TEST_P(Refill, AChangedPriceIsSeen) {
  std::string lastFault;
  const auto fails = [&](const Series& prices) {
    const std::string fault = faultAfterAChange(*GetParam(), prices);
    if (!fault.empty()) lastFault = fault;
    return !fault.empty();
  };
  for (const std::size_t days :
       {std::size_t{10}, mostDaysWithEveryPlace, std::size_t{3000}, kataDays, mostDaysChecked}) {
    // On an even number of days of a zigzag, every price counts toward the total.
    const Series prices = zigzag(days, 0, 5);
    if (!fails(prices)) continue;
    shrunk(prices, fails);
    FAIL() << lastFault;
  }
}

}  // namespace
}  // namespace trading::checks
