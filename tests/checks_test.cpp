// Tests of the oracle, the rules and the generators, on which every other test leans.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include <trading/report.hpp>

#include "tests/support/examples.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/plan_rules.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/watchdog.hpp"

namespace trading::checks {
namespace {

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

TEST(Generators, ReachEveryHardCase) {
  std::vector<Reach> reached(300);
  const auto generator = anySeries();
  for (int seed = 0; seed < std::ssize(reached); ++seed) {
    reached[seed] = reachOf(generator(rc::Random(seed), seed % rc::kNominalSize).value());
  }
  for (const auto hardCase :
       {&Reach::empty, &Reach::ties, &Reach::flatBlock, &Reach::bothExtremes, &Reach::longest}) {
    EXPECT_GE(std::ranges::count_if(reached, hardCase), 5);
  }
}

}  // namespace
}  // namespace trading::checks
