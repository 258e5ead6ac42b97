// What holds for every series, on every registered solver.
#include <trading/trading.hpp>

#include "tests/support/cross_check.hpp"
#include "tests/support/failure.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/plan_rules.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/property.hpp"
#include "tests/support/reach.hpp"
#include "tests/support/watched.hpp"

namespace trading::checks {
namespace {

using Property = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Solver, Property, testing::ValuesIn(solvers().begin(), solvers().end()),
                         nameInTests);

// The solver under test, watched in case it strays or never ends.
Watched solver() { return Watched(*Property::GetParam()); }

// Counts the kinds of series, for ctest -V, and adds the expected and the actual result to a
// failure.
void describe(const Series& prices) {
  const Reach reach = reachOf(prices);
  RC_CLASSIFY(reach.empty, "empty");
  RC_CLASSIFY(reach.ties, "ties");
  RC_CLASSIFY(reach.longFlat, "flat for over 64 days");
  RC_CLASSIFY(reach.longRiseThatTurns, "a rise of over 64 days that turns");
  RC_CLASSIFY(reach.longFallThatTurns, "a fall of over 64 days that turns");
  RC_CLASSIFY(reach.longest, "30,000 days");
  RC_CLASSIFY(reach.largeKataTotal, "the kata's prices, with a total past 2^24");
  RC_LOG(expectedAndActual(solver(), prices));
}

// A law is about two series, and the fault may show on either.
void describeChanged(const std::string& change, const Series& changed) {
  RC_LOG(change + ". " + expectedAndActual(solver(), changed));
}

TEST_P(Property, TradesAreLegal) {
  expectAlways([] {
    const Series prices = *anySeries();
    describe(prices);
    RC_ASSERT(isLegal(prices, solver().findTrades(prices)));
  });
}

TEST_P(Property, ProfitsAddUpToMaxProfit) {
  expectAlways([] {
    const Series prices = *anySeries();
    describe(prices);
    RC_ASSERT(profitOf(solver().findTrades(prices)) == solver().maxProfit(prices));
  });
}

TEST_P(Property, PlanIsOptimal) {
  expectAlways([] {
    const Series prices = *anySeries();
    describe(prices);
    const Plan plan = solver().findTrades(prices);
    RC_ASSERT(isLegal(prices, plan) && isOptimal(prices, plan));
  });
}

TEST_P(Property, PlanIsCanonical) {
  expectAlways([] {
    const Series prices = *anySeries();
    describe(prices);
    const Plan plan = solver().findTrades(prices);
    RC_ASSERT(isLegal(prices, plan) && isCanonical(prices, plan));
  });
}

TEST_P(Property, AddingAConstantMovesNoTrade) {
  expectAlways([] {
    Series prices = *anySeries(rc::gen::just(kataRange));
    describe(prices);
    const auto constant =
        static_cast<Price>(*between(fullRange.low, fullRange.high - kataRange.high));
    Plan expected = solver().findTrades(prices);
    for (Trade& trade : expected) {
      trade.buyPrice += constant;
      trade.sellPrice += constant;
    }
    for (Price& price : prices) price += constant;
    describeChanged("Now " + std::to_string(constant) + " is added", prices);
    const bool areTheSameTrades = solver().findTrades(prices) == expected;
    RC_ASSERT(areTheSameTrades);  // given the two plans, it would print them in full
  });
}

TEST_P(Property, APositiveFactorScalesTheProfit) {
  expectAlways([] {
    Series prices = *anySeries(rc::gen::just(kataRange));
    describe(prices);
    const auto factor = static_cast<Price>(*between(1, fullRange.high / kataRange.high));
    const Profit expected = solver().maxProfit(prices) * factor;
    for (Price& price : prices) price *= factor;
    describeChanged("Now it is multiplied by " + std::to_string(factor), prices);
    RC_ASSERT(solver().maxProfit(prices) == expected);
  });
}

TEST_P(Property, RepeatingADayChangesNoProfit) {
  expectAlways([] {
    const Series prices = *anySeries();
    describe(prices);
    RC_PRE(!prices.empty());
    const Profit day = *between(0, std::ssize(prices) - 1);
    Series longer = prices;
    longer.insert(longer.begin() + day, 1, prices[day]);
    describeChanged("Now day " + std::to_string(day) + " is repeated", longer);
    RC_ASSERT(solver().maxProfit(longer) == solver().maxProfit(prices));
  });
}

TEST_P(Property, ProfitLessReversedProfitIsLastLessFirst) {
  expectAlways([] {
    const Series prices = *anySeries();
    describe(prices);
    RC_PRE(!prices.empty());
    const Series reversed(prices.rbegin(), prices.rend());
    describeChanged("Now it is reversed", reversed);
    const Profit difference = solver().maxProfit(prices) - solver().maxProfit(reversed);
    RC_ASSERT(difference == Profit{prices.back()} - prices.front());
  });
}

TEST(CrossCheck, AllSolversAgree) { expectAgreement({solvers().begin(), solvers().end()}); }

}  // namespace
}  // namespace trading::checks
