// Tests of the oracle, the rules and the generators, on which every other test leans.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <numeric>
#include <set>
#include <sstream>

#include <trading/report.hpp>

#include "tests/support/examples.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/plan_rules.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/property.hpp"
#include "tests/support/reach.hpp"
#include "tests/support/watchdog.hpp"

namespace trading::checks {
namespace {

// Every list of prices on the page, which writes them as `[2,4,9]`.
std::set<Series> seriesOnTheProblemsPage() {
  std::set<Series> found;
  std::ifstream page(PROBLEM_PAGE);
  for (std::string text; std::getline(page, text, '`');) {
    if (!text.starts_with('[') || !text.ends_with(']')) continue;
    std::ranges::replace(text, ',', ' ');
    std::istringstream list(text.substr(1));
    found.emplace(std::istream_iterator<Price>(list), std::istream_iterator<Price>());
  }
  return found;
}

TEST(Examples, AreThoseOfTheProblemsPage) {
  std::set<Series> tested;
  for (const Example& example : examples()) tested.insert(example.prices);
  EXPECT_EQ(tested, seriesOnTheProblemsPage());
}

TEST(Oracle, GivesTheExamplesReports) {
  for (const Example& example : examples()) {
    EXPECT_EQ(reportLines(bestPlanBySearch(example.prices)), example.report)
        << inputInWords(example.prices);
  }
}

TEST(Oracle, LeavesOutNoSeriesAndNoPlan) {
  const auto all = allSmallSeries();
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), 21'845U);  // 4^0 + ... + 4^7
  EXPECT_EQ(allLegalPlans(Series(7)).size(), 64U);              // the even-sized subsets of 7 days
}

TEST(Oracle, FindsTheSamePlanByPiecesAsBySearch) {
  for (const Series& prices : allSmallSeries()) {
    ASSERT_EQ(bestPlanByPieces(prices), bestPlanBySearch(prices)) << inputInWords(prices);
  }
}

TEST(PlanRules, AcceptExactlyWhatTheOraclePicks) {
  for (const Series& prices : allSmallSeries()) {
    const Plan best = bestPlanBySearch(prices);
    for (const Plan& plan : allLegalPlans(prices)) {
      const auto inWords = [&] {
        return inputInWords(prices) + "\n" + testing::PrintToString(plan);
      };
      ASSERT_TRUE(isLegal(prices, plan)) << inWords();
      ASSERT_EQ(isOptimal(prices, plan), profitOf(plan) == profitOf(best)) << inWords();
      ASSERT_EQ(isCanonical(prices, plan), plan == best) << inWords();
    }
  }
}

TEST(PlanRules, RejectIllegalPlans) {
  const Series prices{1, 2, 3, 4};
  for (const Plan& plan : std::vector<Plan>{
           {{0, 1, 2, 3}, {1, 2, 3, 4}},  // two shares
           {{0, 1, 1, 2}, {1, 2, 2, 3}},  // bought on the day of the sale
           {{2, 3, 1, 2}},                // sold before it was bought
           {{-1, 1, 1, 2}},               // before the first day
           {{0, 1, 4, 4}},                // after the last day
           {{0, 0, 1, 2}},                // not that day's price
           {{0, 1, 1, 9}},
       }) {
    EXPECT_FALSE(isLegal(prices, plan)) << testing::PrintToString(plan);
  }
}

TEST(Reach, ALongRunIsStrictAndTurnsAtOnce) {
  const auto riseThen = [](std::size_t rises, const Series& lastDays) {
    Series prices(rises + 1);
    std::iota(prices.begin(), prices.end(), 0);
    prices.insert(prices.end(), lastDays.begin(), lastDays.end());
    return reachOf(prices);
  };
  EXPECT_TRUE(riseThen(65, {0}).longRiseThatTurns);
  EXPECT_FALSE(riseThen(65, {0}).longFallThatTurns);
  EXPECT_FALSE(riseThen(64, {0}).longRiseThatTurns);
  EXPECT_FALSE(riseThen(65, {}).longRiseThatTurns);
  EXPECT_FALSE(riseThen(65, {65, 0}).longRiseThatTurns);
  EXPECT_FALSE(riseThen(64, {64, 65, 0}).longRiseThatTurns);
}

// The very series that a property gets by default, whatever RC_PARAMS says now.
std::vector<Series> seriesOfADefaultRun() {
  rc::detail::TestParams settings;
  settings.seed = defaultSeed;
  settings.maxSuccess = defaultCaseCount;
  std::vector<Series> drawn;
  rc::detail::checkTestable([&] { drawn.push_back(*anySeries()); }, rc::detail::TestMetadata{},
                            settings);
  return drawn;
}

TEST(Generators, ReachEveryAwkwardKindOfSeries) {
  std::vector<Reach> reached;
  for (const Series& prices : seriesOfADefaultRun()) reached.push_back(reachOf(prices));
  EXPECT_GE(std::ranges::count_if(reached, &Reach::empty), 5);
  EXPECT_GE(std::ranges::count_if(reached, &Reach::ties), 5);
  EXPECT_GE(std::ranges::count_if(reached, &Reach::longFlat), 5);
  EXPECT_GE(std::ranges::count_if(reached, &Reach::longRiseThatTurns), 3);
  EXPECT_GE(std::ranges::count_if(reached, &Reach::longFallThatTurns), 3);
  EXPECT_GE(std::ranges::count_if(reached, &Reach::longest), 5);
  EXPECT_GE(std::ranges::count_if(reached, &Reach::largeKataTotal), 1);
}

TEST(Generators, KeepWithinTheirRange) {
  expectAlways([] {
    const PriceRange range = *anyRange();
    const Series prices = *anySeries(rc::gen::just(range));
    RC_LOG(inputInWords(prices));
    RC_ASSERT(std::ranges::all_of(
        prices, [=](Price price) { return range.low <= price && price <= range.high; }));
  });
}

TEST(Generators, ReachBothEndsOfEveryRange) {
  std::set<std::pair<Price, Price>> reached;
  for (const Series& prices : seriesOfADefaultRun()) {
    if (!prices.empty()) reached.emplace(std::ranges::min(prices), std::ranges::max(prices));
  }
  // They are spelled out, so that a range that is dropped from priceRanges() is missed here.
  const std::set<std::pair<Price, Price>> wanted{
      {0, 10'000},       {-1, 10'000},      {0, 10'001},        //
      {-128, 127},       {-129, 127},       {-128, 128},        //
      {0, 255},          {-1, 255},         {0, 256},           //
      {-32'768, 32'767}, {-32'769, 32'767}, {-32'768, 32'768},  //
      {0, 65'535},       {-1, 65'535},      {0, 65'536},        //
      {0, INT32_MAX},    {-1, INT32_MAX},   {INT32_MIN, INT32_MAX}};
  for (const auto& [low, high] : wanted) {
    EXPECT_TRUE(reached.contains({low, high})) << "no series spans " << low << " to " << high;
  }
}

}  // namespace
}  // namespace trading::checks
