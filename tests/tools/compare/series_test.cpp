// The prices that are timed, and the check of the results.
#include "bench/series.hpp"

#include <gtest/gtest.h>

#include <iostream>
#include <set>

#include <trading/solver.hpp>

#include "bench/compare/registry.hpp"
#include "bench/row.hpp"

namespace trading::bench {
namespace {

using List = std::vector<Price>;

// The standard fixes std::mt19937: seed 0 starts 2357136044, 2546248239, 3071714933.
TEST(Shapes, AreTheSameOnEveryPlatform) {
  EXPECT_EQ(makeSeries("uniform", 3, 0), (List{354, 3640, 7793}));
  EXPECT_NE(makeSeries("uniform", 3, 1), makeSeries("uniform", 3, 0));
}

TEST(Shapes, HaveTheTradesThatTheirNamesPromise) {
  const auto trades = [](const char* shape) {
    return Expected(makeSeries(shape, 30'000, 0)).tradeCount();
  };
  EXPECT_NEAR(static_cast<double>(trades("uniform")), 10'000, 200);
  EXPECT_NEAR(static_cast<double>(trades("walk")), 6'000, 200);
  EXPECT_EQ(trades("zigzag"), 15'000U);
  EXPECT_EQ(trades("rising"), 1U);
  EXPECT_EQ(trades("falling"), 0U);
  EXPECT_EQ(trades("flat"), 0U);
}

TEST(Expected, TellsAWrongResultOfEachKind) {
  const Expected expected({1, 3});
  EXPECT_TRUE(expected.matches(2));
  EXPECT_FALSE(expected.matches(3));
  EXPECT_TRUE(expected.matches(std::vector<Trade>{{0, 1, 1, 3}}));
  EXPECT_FALSE(expected.matches(std::vector<Trade>{{0, 1, 2, 3}}));
  EXPECT_TRUE(expected.matches(Words{"BUY 0 1 SELL 1 3 PROFIT 2", "TOTAL PROFIT 2"}));
  EXPECT_FALSE(expected.matches(Words{"TOTAL PROFIT 2"}));
  EXPECT_TRUE(expected.matches(std::string_view("BUY 0 1 SELL 1 3 PROFIT 2\nTOTAL PROFIT 2\n")));
  EXPECT_FALSE(expected.matches(std::string_view("TOTAL PROFIT 2\n")));
}

TEST(Series, CallsTakeTurnsOverTheLists) {
  Series series({List{1, 2}, List{3, 4}});
  for (const List& list : {List{1, 2}, List{3, 4}, List{1, 2}}) {
    EXPECT_TRUE(std::ranges::equal(series.next(), list));
  }
  EXPECT_EQ(seriesOf("uniform", 30'000).expected().size(), 4U);
  EXPECT_EQ(seriesOf("uniform", 300).expected().size(), 400U);
}

TEST(Series, AnyFourListsInARowHaveEachPlaceInACacheLine) {
  for (const std::size_t days : {2, 6, 30, 100, 300, 3'000, 30'000}) {
    Series series = seriesOf("uniform", days, 4);
    std::set<std::uintptr_t> places;
    for (int list = 0; list < 4; ++list) {
      places.insert(reinterpret_cast<std::uintptr_t>(series.next().data()) % 64 / 16);
    }
    EXPECT_EQ(places.size(), 4U) << days;
  }
}

TEST(Series, TheLeastRoundOnAShortSeriesIsAFixedNumberOfCalls) {
  registerRow("total", {"short", 30, [] { return seriesOf("uniform", 30); }}, "dp",
              [](benchmark::State& state, Series series) {
                timeFunction(state, std::move(series),
                             [](Prices prices) { return maxProfit(prices); });
              });
  EXPECT_EQ(runBenchmarks({"total/short/dp"}).at(0).calls, 1000);
}

// Runs a benchmark of a solver that is wrong on the list that starts with this price, and exits.
[[noreturn]] void runSolverThatFailsAt(Price firstPrice) {
  benchmark::RegisterBenchmark("cheat", [=](benchmark::State& state) {
    Series series({List{1, 2}, List{3, 4}, List{5, 6}});
    series.check(state, [&](Prices prices) { return prices[0] == firstPrice ? 0 : 1; });
    for (auto _ : state) continue;
  });
  std::cerr << "error: " << runBenchmarks({"cheat"}).at(0).error << '.';
  std::exit(0);
}

TEST(SeriesDeathTest, AWrongResultOnAnyListEndsTheProgramWithStatus1) {
  EXPECT_EXIT(runSolverThatFailsAt(0), testing::ExitedWithCode(0), "error: \\.");
  EXPECT_EXIT(runSolverThatFailsAt(1), testing::ExitedWithCode(1), "error: wrong result");
  EXPECT_EXIT(runSolverThatFailsAt(5), testing::ExitedWithCode(1), "error: wrong result");
}

}  // namespace
}  // namespace trading::bench
