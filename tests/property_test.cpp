// What holds for every series, on every registered solver.
#include <algorithm>

#include <trading/trading.hpp>

#include "tests/support/generators.hpp"
#include "tests/support/plan_rules.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/property.hpp"
#include "tests/support/reports.hpp"
#include "tests/support/watchdog.hpp"
#include "tests/support/watched.hpp"
#include "tests/support/wrong_solver.hpp"

namespace trading::checks {
namespace {

using Property = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Solver, Property, testing::ValuesIn(solvers().begin(), solvers().end()),
                         nameInTests);

// The solver under test, watched in case it strays or never ends.
Watched solver() { return Watched(*Property::GetParam()); }

// Counts the hard cases, for ctest -V, and adds the expected and the actual report to a failure.
void describe(const Series& prices, const Solver& tested = solver()) {
  const auto [empty, ties, flatBlock, bothExtremes, longest] = reachOf(prices);
  RC_CLASSIFY(empty, "empty");
  RC_CLASSIFY(ties, "ties");
  RC_CLASSIFY(flatBlock, "flat for over 64 days");
  RC_CLASSIFY(bothExtremes, "both ends of 32 bits");
  RC_CLASSIFY(longest, "30,000 days");
  RC_LOG(expectedAndActual(tested, prices));
}

// A law is about two series, and the fault may show on either.
void describeChanged(const std::string& change, const Series& changed, const Solver& tested) {
  RC_LOG(change + ". " + inputInWords(changed) + "\n" + expectedAndActual(tested, changed));
}

// Room to add or multiply without leaving 32 bits.
constexpr PriceRange narrowRange{-2'000'000, 2'000'000};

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

void addingAConstantMovesNoTrade(const Solver& tested) {
  Series prices = *anySeries(narrowRange);
  describe(prices, tested);
  const auto constant = static_cast<Price>(
      *between(PriceRange{}.low - narrowRange.low, PriceRange{}.high - narrowRange.high));
  Plan expected = tested.findTrades(prices);
  for (Trade& trade : expected) {
    trade.buyPrice += constant;
    trade.sellPrice += constant;
  }
  for (Price& price : prices) price += constant;
  describeChanged("Now " + std::to_string(constant) + " is added", prices, tested);
  RC_ASSERT(tested.findTrades(prices) == expected);
}

void aPositiveFactorScalesTheProfit(const Solver& tested) {
  Series prices = *anySeries(narrowRange);
  describe(prices, tested);
  const auto factor = static_cast<Price>(*between(1, PriceRange{}.high / narrowRange.high));
  const Profit expected = tested.maxProfit(prices) * factor;
  for (Price& price : prices) price *= factor;
  describeChanged("Now it is multiplied by " + std::to_string(factor), prices, tested);
  RC_ASSERT(tested.maxProfit(prices) == expected);
}

void repeatingADayChangesNoProfit(const Solver& tested) {
  const Series prices = *anySeries();
  describe(prices, tested);
  RC_PRE(!prices.empty());
  const Profit day = *between(0, std::ssize(prices) - 1);
  Series repeated = prices;
  repeated.insert(repeated.begin() + day, 1, prices[day]);
  describeChanged("Now day " + std::to_string(day) + " is repeated", repeated, tested);
  RC_ASSERT(tested.maxProfit(repeated) == tested.maxProfit(prices));
}

void profitLessReversedProfitIsLastLessFirst(const Solver& tested) {
  const Series prices = *anySeries();
  describe(prices, tested);
  RC_PRE(!prices.empty());
  const Series reversed(prices.rbegin(), prices.rend());
  describeChanged("Now it is reversed", reversed, tested);
  const Profit difference = tested.maxProfit(prices) - tested.maxProfit(reversed);
  RC_ASSERT(difference == Profit{prices.back()} - prices.front());
}

TEST_P(Property, AddingAConstantMovesNoTrade) {
  expectAlways([] { addingAConstantMovesNoTrade(solver()); });
}

TEST_P(Property, APositiveFactorScalesTheProfit) {
  expectAlways([] { aPositiveFactorScalesTheProfit(solver()); });
}

TEST_P(Property, RepeatingADayChangesNoProfit) {
  expectAlways([] { repeatingADayChangesNoProfit(solver()); });
}

TEST_P(Property, ProfitLessReversedProfitIsLastLessFirst) {
  expectAlways([] { profitLessReversedProfitIsLastLessFirst(solver()); });
}

// Tries the law on a solver that gives 777, and no trade, where `isWrongOn` says so.
void expectToShow(void (*law)(const Solver&), bool (*isWrongOn)(Prices), const char* words) {
  const Solver& right = defaultSolver();
  const WrongSolver wrong(
      [&](Prices prices) { return isWrongOn(prices) ? 777 : right.maxProfit(prices); },
      [&](Prices prices, std::span<Trade> out) {
        return isWrongOn(prices) ? 0 : right.findTrades(prices, out).size();
      });
  EXPECT_EXIT(std::_Exit(rc::check([&] { law(wrong); }) ? 0 : 1), testing::ExitedWithCode(1),
              words);
}

TEST(LawsDeathTest, EachShowsTheSeriesThatBrokeIt) {
  const auto hasALargePrice = [](Prices prices) {
    return std::ranges::any_of(prices, [](Price price) { return price > narrowRange.high; });
  };
  const auto hasATie = [](Prices prices) {
    return std::ranges::adjacent_find(prices) != prices.end();
  };
  const auto endsLower = [](Prices prices) { return !prices.empty() && prices.back() < prices[0]; };
  expectToShow(addingAConstantMovesNoTrade, hasALargePrice, "is added. The input.*maxProfit 777");
  expectToShow(aPositiveFactorScalesTheProfit, hasALargePrice, "multiplied by.*maxProfit 777");
  expectToShow(repeatingADayChangesNoProfit, hasATie, "is repeated. The input.*maxProfit 777");
  expectToShow(profitLessReversedProfitIsLastLessFirst, endsLower, "reversed. The input.*expected");
}

TEST(CrossCheck, AllSolversAgree) {
  expectAlways([] {
    const Series prices = *anySeries();
    std::vector<std::pair<Profit, Plan>> results;
    for (const Solver* one : solvers())
      results.emplace_back(Watched(*one).maxProfit(prices), Watched(*one).findTrades(prices));

    const auto usual = *std::ranges::max_element(
        results, {}, [&](const auto& result) { return std::ranges::count(results, result); });
    for (std::size_t i = 0; i < results.size(); ++i) {
      if (results[i] == usual) continue;
      RC_FAIL(std::string(solvers()[i]->name()) + " is the odd one out\n" +
              expectedAndActual(*solvers()[i], prices));
    }
  });
}

}  // namespace
}  // namespace trading::checks
