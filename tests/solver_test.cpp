// Fixed cases and the exhaustive comparison, on every registered solver.
#include <gtest/gtest.h>
#include <sys/mman.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include <trading/trading.hpp>

#include "tests/support/examples.hpp"
#include "tests/support/failure.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/plan_rules.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/reports.hpp"
#include "tests/support/watchdog.hpp"
#include "tests/support/watched.hpp"

namespace trading::checks {
namespace {

class Cases : public testing::TestWithParam<const Solver*> {
 protected:
  void expectResult(const Series& prices, Profit total, const Plan& plan) const {
    SCOPED_TRACE(inputInWords(prices));
    ASSERT_EQ(solver.maxProfit(prices), total);
    ASSERT_EQ(solver.findTrades(prices), plan);
  }

  const Watched solver{*GetParam()};
};
INSTANTIATE_TEST_SUITE_P(Solver, Cases, testing::ValuesIn(solvers().begin(), solvers().end()),
                         nameInTests);

TEST_P(Cases, GivesTheExamplesReports) {
  for (const auto& [prices, total, report] : examples()) {
    EXPECT_EQ(solver.maxProfit(prices), total) << inputInWords(prices);
    EXPECT_EQ(plainReport(solver.findTrades(prices)), report) << inputInWords(prices);
  }
}

// hard_cases_test.cpp has these series too, and watches the solver's memory on them.
TEST_P(Cases, MatchesTheOracleOnEverySmallSeries) {
  const Solver& bare = *GetParam();
  for (const Series& prices : allSmallSeries()) {
    const Plan best = bestPlanBySearch(prices);
    const Watchdog watchdog(bare.name(), prices);
    ASSERT_TRUE(bare.findTrades(prices) == best && bare.maxProfit(prices) == profitOf(best))
        << expectedAndActual(bare, prices);
  }
}

TEST_P(Cases, IsExactAtTheEndsOf32Bits) {
  constexpr Price low = std::numeric_limits<Price>::min();
  constexpr Price high = std::numeric_limits<Price>::max();
  expectResult({high, low, high, low, high}, 8'589'934'590, {{1, low, 2, high}, {3, low, 4, high}});
  expectResult({low, high}, 4'294'967'295, {{0, low, 1, high}});
}

// A loop that takes several days at a time may stray at just one length.
TEST_P(Cases, StaysWithinItsArraysAtEveryLength) {
  for (std::size_t days = 0; days <= 300; ++days) {
    Series rising(days);
    std::iota(rising.begin(), rising.end(), 0);
    const Series falling(rising.rbegin(), rising.rend());
    for (const Series& prices :
         {rising, falling, Series(days, 5), zigzag(days, 0, 1), zigzag(days, 1, 0)}) {
      const Plan plan = solver.findTrades(prices);
      ASSERT_TRUE(isLegal(prices, plan) && isCanonical(prices, plan))
          << expectedAndActual(solver, prices);
      ASSERT_EQ(solver.maxProfit(prices), profitOf(plan)) << expectedAndActual(solver, prices);
    }
  }
}

// Far past the kata's length, where a day or a count of trades no longer fits 16 bits.
TEST_P(Cases, TradesAtTheFarEndOfALongSeries) {
  constexpr Day days = 140'000;
  Series lateTrade(days, 5);
  lateTrade[days - 3] = 1;
  expectResult(lateTrade, 4, {{days - 3, 1, days - 1, 5}});

  Series longTrade(days);
  std::iota(longTrade.begin(), longTrade.end(), 0);
  expectResult(longTrade, days - 1, {{0, 0, days - 1, days - 1}});
}

// Past 2^22 days. It is not Watched, whose copies of so long a series would take most of the time.
TEST_P(Cases, SolvesFiveMillionDays) {
  const Solver& bare = *GetParam();
  const Series prices = repeated({7, 1, 1, 5, 5, 9'000, 9'000, 3, 6, 4, 2}, 5'000'000);
  const Plan best = bestPlanByPieces(prices);
  const Watchdog watchdog(bare.name(), prices);
  ASSERT_TRUE(bare.findTrades(prices) == best && bare.maxProfit(prices) == profitOf(best))
      << expectedAndActual(bare, prices);
}

TEST_P(Cases, IsFoundByItsNameAndStatesItsIdeaInALine) {
  EXPECT_EQ(&solverNamed(solver.name()), GetParam());
  EXPECT_FALSE(solver.idea().empty());
  EXPECT_EQ(solver.idea().find('\n'), std::string_view::npos);
}

TEST(Interface, ReturnsThePartOfTheBufferThatItUsed) {
  Plan buffer(10);
  const Watchdog watchdog(defaultSolver().name());
  const Series prices{3, 1, 2, 0};
  const auto used = defaultSolver().findTrades(prices, buffer);
  EXPECT_EQ(used.data(), buffer.data());
  EXPECT_EQ(Plan(used.begin(), used.end()), (Plan{{1, 1, 2, 2}})) << inputInWords(prices);
}

TEST(Interface, RefusesASmallBufferWhateverThePrices) {
  const Series noTrades(6, 5);
  Plan buffer(maxTradeCount(noTrades.size()) - 1);
  EXPECT_THROW(defaultSolver().findTrades(noTrades, buffer), std::length_error);
}

TEST(Interface, RefusesMoreDaysThanDayCanCount) {
  constexpr std::size_t days = std::size_t{std::numeric_limits<Day>::max()} + 1;
  const std::size_t bytes = maxTradeCount(days) * sizeof(Trade);  // more than the prices take
  void* unreadable = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
  ASSERT_NE(unreadable, MAP_FAILED);
  const Prices prices(static_cast<const Price*>(unreadable), days);
  const std::span buffer(static_cast<Trade*>(unreadable), maxTradeCount(days));
  EXPECT_THROW(defaultSolver().maxProfit(prices), std::length_error);
  EXPECT_THROW(defaultSolver().findTrades(prices), std::length_error);
  EXPECT_THROW(defaultSolver().findTrades(prices, buffer), std::length_error);
  munmap(unreadable, bytes);
}

TEST(Registry, KeepsTheReleasedSolversInOrderAndDefaultsTo_simd) {
  auto next = solvers().begin();
  for (const char* name :
       {"run-scanner", "runner", "peak-valley", "daily-gains", "dp", "simd", "carry"}) {
    next = std::find(next, solvers().end(), &solverNamed(name));
    ASSERT_NE(next, solvers().end()) << name << " is out of order";
  }
  EXPECT_EQ(&defaultSolver(), &solverNamed("simd"));
}

TEST(Registry, AnUnknownNameListsTheKnownOnes) {
  try {
    solverNamed("fastest");
    FAIL();
  } catch (const std::invalid_argument& error) {
    const std::string message = error.what();
    EXPECT_NE(message.find("\"fastest\""), std::string::npos);
    for (const Solver* solver : solvers()) {
      EXPECT_NE(message.find(solver->name()), std::string::npos);
    }
  }
}

}  // namespace
}  // namespace trading::checks
