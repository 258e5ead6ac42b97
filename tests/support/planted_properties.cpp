// Runs the properties on solvers that are wrong. property_messages.sh reads what they then say.
#include <algorithm>

#include "tests/support/generators.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/wrong_solver.hpp"

namespace trading::checks {
namespace {

// A solver that gives 777, and no trade, where `isWrongOn` says so.
const Solver* wrongWhere(bool (*isWrongOn)(Prices)) {
  return new WrongSolver(
      [=](Prices prices) { return isWrongOn(prices) ? 777 : defaultSolver().maxProfit(prices); },
      [=](Prices prices, std::span<Trade> out) {
        return isWrongOn(prices) ? 0 : defaultSolver().findTrades(prices, out).size();
      });
}

// Larger than any that the laws start from, so only a changed series can have it.
bool hasALargePrice(Prices prices) {
  return std::ranges::any_of(prices, [](Price price) { return price > narrowRange.high; });
}
bool hasATie(Prices prices) { return std::ranges::adjacent_find(prices) != prices.end(); }
bool endsLower(Prices prices) { return !prices.empty() && prices.back() < prices.front(); }
bool isLong(Prices prices) { return prices.size() > 20; }

using Property = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(LargePrice, Property, testing::Values(wrongWhere(hasALargePrice)));
INSTANTIATE_TEST_SUITE_P(Tie, Property, testing::Values(wrongWhere(hasATie)));
INSTANTIATE_TEST_SUITE_P(EndsLower, Property, testing::Values(wrongWhere(endsLower)));
INSTANTIATE_TEST_SUITE_P(Long, Property, testing::Values(wrongWhere(isLong)));

}  // namespace
}  // namespace trading::checks
