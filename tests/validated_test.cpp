// The decorator at and just past each bound, and the judged functions that use it.
#include <gtest/gtest.h>

#include <type_traits>

#include <trading/trading.hpp>

#include "tests/support/examples.hpp"
#include "tests/support/hard_cases.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/watchdog.hpp"
#include "tests/support/watched.hpp"

namespace trading::checks {
namespace {

static_assert(!std::is_constructible_v<Validated, const Solver&&>);
static_assert(!std::is_constructible_v<Validated, Validated, Limits>);
static_assert(!std::is_copy_constructible_v<Validated>);

void expectRefusal(const Solver& solver, const Series& prices, Day day, const char* message) {
  SCOPED_TRACE(inputInWords(prices));
  EXPECT_THROW(solver.findTrades(prices), InvalidPrices);
  try {
    const Profit total = solver.maxProfit(prices);
    ADD_FAILURE() << "gave " << total << "; expected: " << message;
  } catch (const InvalidPrices& error) {
    EXPECT_EQ(error.day(), day);
    EXPECT_STREQ(error.what(), message);
  }
}

class Bounds : public testing::Test {
 protected:
  const Watched inner{defaultSolver()};
  const Validated validated{inner};
};

// These call the default solver where nothing can wrap it.
class Judged : public testing::Test {
  const Watchdog watchdog_{defaultSolver().name()};
};

TEST_F(Bounds, AreInclusive) {
  Series prices(30'000, 0);
  prices.back() = 10'000;
  SCOPED_TRACE(inputInWords(prices));
  EXPECT_EQ(validated.maxProfit(prices), 10'000);
  EXPECT_EQ(validated.findTrades(prices), (Plan{{29'998, 0, 29'999, 10'000}}));
  EXPECT_EQ(validated.maxProfit({}), 0);
  EXPECT_EQ(validated.name(), inner.name());
}

TEST_F(Bounds, OnePastEachIsRefused) {
  expectRefusal(validated, {5, -1}, 1, "day 1: price -1 is below the minimum of 0");
  expectRefusal(validated, {10'001}, 0, "day 0: price 10001 is above the maximum of 10000");
  expectRefusal(validated, Series(30'001, 7), 30'000,
                "day 30000: price 7 is past the limit of 30000 days (the series has 30001)");
}

TEST(Validated, NamesTheFirstDayAtFault) {
  const Validated validated(defaultSolver(), {.maxDays = 3, .minPrice = -5, .maxPrice = 5});
  expectRefusal(validated, {-5, 6, -6, 0}, 1, "day 1: price 6 is above the maximum of 5");
  expectRefusal(validated, {5, -5, -6}, 2, "day 2: price -6 is below the minimum of -5");
  expectRefusal(validated, {0, 0, 0, 0, 9}, 3,
                "day 3: price 0 is past the limit of 3 days (the series has 5)");
}

TEST(Validated, WrapsAUsersSolverAndKeepsBadInputFromIt) {
  class DayCounter : public Solver {
   public:
    DayCounter() : Solver("day-counter", "counts the days") {}

   private:
    Profit doMaxProfit(Prices prices) const override {
      EXPECT_GE(prices[0], 0);
      return std::ssize(prices);
    }
    std::size_t doFindTrades(Prices, std::span<Trade>) const override { return 0; }
  };
  const DayCounter own;
  const Validated validated(own);
  EXPECT_EQ(validated.name(), "day-counter");
  EXPECT_EQ(validated.maxProfit(Series{4, 4, 4}), 3);
  EXPECT_THROW(validated.maxProfit(Series{-1}), InvalidPrices);
}

TEST_F(Judged, GiveTheExamplesReports) {
  for (const auto& [prices, total, report] : examples()) {
    SCOPED_TRACE(inputInWords(prices));
    EXPECT_EQ(maxProfit(prices), total);
    EXPECT_EQ(portfolioTradingReport(prices), report);
  }
}

TEST(JudgedFunctions, PassWhatTheJudgeAsksOfAnAnswer) {
  for (const Check& check : checksWithinTheKata()) {
    for (const Series& prices : check.inputs) {
      const Watchdog watchdog(defaultSolver().name(), prices);
      const Plan best = bestPlanByPieces(prices);
      ASSERT_EQ(maxProfit(prices), profitOf(best)) << inputInWords(prices);
      // report_test.cpp checks reportLines.
      ASSERT_EQ(portfolioTradingReport(prices), reportLines(best)) << inputInWords(prices);
    }
  }
}

TEST_F(Judged, MaxProfitThrowsWhatValidatedDoes) {
  const auto refusal = [](const Series& prices) -> std::string {
    try {
      return std::to_string(maxProfit(prices));
    } catch (const InvalidPrices& error) {
      return std::to_string(error.day()) + ", " + error.what();
    }
  };
  Series prices(30'001, 10'000);
  EXPECT_EQ(refusal(prices),
            "30000, day 30000: price 10000 is past the limit of 30000 days (the series has 30001)")
      << inputInWords(prices);
  prices[900] = -1;
  EXPECT_EQ(refusal(prices), "900, day 900: price -1 is below the minimum of 0")
      << inputInWords(prices);
  prices.resize(1000);
  prices[70] = 65'536;
  EXPECT_EQ(refusal(prices), "70, day 70: price 65536 is above the maximum of 10000")
      << inputInWords(prices);
}

TEST_F(Judged, SeeAChangeInAnArrayThatTheyWereGivenBefore) {
  for (const std::size_t days : {6, 30'000}) {
    Series prices(days, 5);
    for (const Price lastPrice : {6, 7}) {
      prices.back() = lastPrice;
      EXPECT_EQ(maxProfit(prices), lastPrice - 5);
      EXPECT_EQ(portfolioTradingReport(prices), reportLines(bestPlanByPieces(prices)));
    }
    prices.back() = 10'001;
    EXPECT_THROW(maxProfit(prices), InvalidPrices);
    EXPECT_THROW(portfolioTradingReport(prices), InvalidPrices);
  }
}

TEST_F(Judged, TakeBracedListsAndCheckTheBounds) {
  EXPECT_EQ(maxProfit({}), 0);
  EXPECT_EQ(maxProfit({0}), 0);
  EXPECT_EQ(maxProfit({0, 5}), 5);
  EXPECT_EQ(portfolioTradingReport({}).back(), "TOTAL PROFIT 0");
  EXPECT_EQ(portfolioTradingReport({7, 1, 5}).back(), "TOTAL PROFIT 4");
  EXPECT_THROW(maxProfit({1, 10'001}), InvalidPrices);
  EXPECT_THROW(portfolioTradingReport({-1}), InvalidPrices);
}

}  // namespace
}  // namespace trading::checks
