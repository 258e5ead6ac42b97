// What holds for every series, on every registered solver.
#include <algorithm>
#include <sstream>

#include <trading/trading.hpp>

#include "tests/support/generators.hpp"
#include "tests/support/plan_rules.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/property.hpp"

namespace trading::checks {
namespace {

class Property : public testing::TestWithParam<const Solver*> {
 protected:
  static const Solver& solver() { return *GetParam(); }
};
INSTANTIATE_TEST_SUITE_P(Solver, Property, testing::ValuesIn(solvers().begin(), solvers().end()));

Series drawSeries(PriceRange range = {}) {
  Series prices = *anySeries(range).as("prices");
  const auto [empty, ties, flatBlock, bothExtremes, longest] = reachOf(prices);
  RC_CLASSIFY(empty, "empty");
  RC_CLASSIFY(ties, "ties");
  RC_CLASSIFY(flatBlock, "flat for over 64 days");
  RC_CLASSIFY(bothExtremes, "both ends of 32 bits");
  RC_CLASSIFY(longest, "30,000 days");
  return prices;
}

// Room to add or multiply without leaving 32 bits.
constexpr PriceRange narrowRange{-2'000'000, 2'000'000};

TEST_P(Property, TradesAreLegal) {
  expectAlways([] {
    const Series prices = drawSeries();
    RC_ASSERT(isLegal(prices, solver().findTrades(prices)));
  });
}

TEST_P(Property, ProfitsAddUpToMaxProfit) {
  expectAlways([] {
    const Series prices = drawSeries();
    RC_ASSERT(profitOf(solver().findTrades(prices)) == solver().maxProfit(prices));
  });
}

TEST_P(Property, PlanIsOptimal) {
  expectAlways([] {
    const Series prices = drawSeries();
    const Plan plan = solver().findTrades(prices);
    RC_ASSERT(isLegal(prices, plan) && isOptimal(prices, plan));
  });
}

TEST_P(Property, PlanIsCanonical) {
  expectAlways([] {
    const Series prices = drawSeries();
    const Plan plan = solver().findTrades(prices);
    RC_ASSERT(isLegal(prices, plan) && isCanonical(prices, plan));
  });
}

TEST_P(Property, AgreesWithEveryOtherSolver) {
  expectAlways([] {
    const Series prices = drawSeries();
    for (const Solver* other : solvers()) {
      RC_ASSERT(solver().maxProfit(prices) == other->maxProfit(prices));
      RC_ASSERT(solver().findTrades(prices) == other->findTrades(prices));
    }
  });
}

TEST_P(Property, ReportParsesBackToTheTrades) {
  expectAlways([] {
    const Series prices =
        drawSeries(*rc::gen::element(0, 1) == 0 ? PriceRange{} : PriceRange{0, 10'000});
    const Plan plan = solver().findTrades(prices);
    std::string buffer(maxReportSize(plan.size()), '\0');
    std::istringstream text{std::string(writeReport(plan, buffer))};

    const auto numberAfter = [&](const std::string& words) {
      std::string found(words.size(), '\0');
      Profit number = 0;
      text.read(found.data(), std::ssize(found)) >> std::noskipws >> number;
      RC_ASSERT(found == words && !text.fail());
      return number;
    };
    for (const Trade& trade : plan) {
      RC_ASSERT(numberAfter("BUY ") == trade.buyDay && numberAfter(" ") == trade.buyPrice &&
                numberAfter(" SELL ") == trade.sellDay && numberAfter(" ") == trade.sellPrice &&
                numberAfter(" PROFIT ") == trade.profit() && text.get() == '\n');
    }
    RC_ASSERT(numberAfter("TOTAL PROFIT ") == solver().maxProfit(prices));
    RC_ASSERT(text.get() == '\n' && text.get() == EOF);
  });
}

TEST_P(Property, AddingAConstantMovesNoTrade) {
  expectAlways([] {
    Series prices = drawSeries(narrowRange);
    const auto constant = static_cast<Price>(
        *between(PriceRange{}.low - narrowRange.low, PriceRange{}.high - narrowRange.high));
    Plan expected = solver().findTrades(prices);
    for (Trade& trade : expected) {
      trade.buyPrice += constant;
      trade.sellPrice += constant;
    }
    for (Price& price : prices) price += constant;
    RC_ASSERT(solver().findTrades(prices) == expected);
  });
}

TEST_P(Property, APositiveFactorScalesTheProfit) {
  expectAlways([] {
    Series prices = drawSeries(narrowRange);
    const auto factor = static_cast<Price>(*between(1, PriceRange{}.high / narrowRange.high));
    const Profit expected = solver().maxProfit(prices) * factor;
    for (Price& price : prices) price *= factor;
    RC_ASSERT(solver().maxProfit(prices) == expected);
  });
}

TEST_P(Property, RepeatingADayChangesNoProfit) {
  expectAlways([] {
    const Series prices = drawSeries();
    RC_PRE(!prices.empty());
    const Profit day = *between(0, std::ssize(prices) - 1);
    Series repeated = prices;
    repeated.insert(repeated.begin() + day, 1, prices[day]);
    RC_ASSERT(solver().maxProfit(repeated) == solver().maxProfit(prices));
  });
}

TEST_P(Property, ProfitLessReversedProfitIsLastLessFirst) {
  expectAlways([] {
    const Series prices = drawSeries();
    RC_PRE(!prices.empty());
    const Series reversed(prices.rbegin(), prices.rend());
    const Profit difference = solver().maxProfit(prices) - solver().maxProfit(reversed);
    RC_ASSERT(difference == Profit{prices.back()} - prices.front());
  });
}

}  // namespace
}  // namespace trading::checks
