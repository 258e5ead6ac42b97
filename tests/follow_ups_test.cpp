// Holds the follow-ups in docs/interview.md to a search through every plan. The build copies their
// code from the page into follow_ups.hpp.
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <limits>
#include <sstream>
#include <vector>

#include <trading/solver.hpp>

#include "tests/support/oracle.hpp"

namespace trading::checks {
namespace {

#include "follow_ups.hpp"

struct Rules {
  int mostTrades = std::numeric_limits<int>::max();
  Price fee = 0;
  std::size_t restDays = 0;  // after a sale
};

// Tries every first trade, and then every way to go on.
Profit bestByExhaustion(Prices prices, Rules rules, std::size_t firstDay = 0) {
  if (rules.mostTrades-- == 0) return 0;
  Profit best = 0;
  for (std::size_t buy = firstDay; buy < prices.size(); ++buy) {
    for (std::size_t sell = buy + 1; sell < prices.size(); ++sell) {
      const Profit later = bestByExhaustion(prices, rules, sell + 1 + rules.restDays);
      best = std::max(best, prices[sell] - prices[buy] - rules.fee + later);
    }
  }
  return best;
}

std::string listOf(Prices prices) {
  std::string list;
  for (const Price price : prices) list += (list.empty() ? "" : ",") + std::to_string(price);
  return "[" + list + "]";
}

void expectRight(const std::function<Profit(Prices)>& recurrence, Rules rules) {
  for (const Series& prices : allSmallSeries()) {
    ASSERT_EQ(recurrence(prices), bestByExhaustion(prices, rules)) << listOf(prices);
  }
}

// In the page's words. The series come shortest first.
std::string firstFailureOfAddingRises(Rules rules) {
  for (const Series& prices : allSmallSeries()) {
    const Profit rises = solverNamed("daily-gains").maxProfit(prices);
    const Profit best = bestByExhaustion(prices, rules);
    if (rises == best) continue;
    return "On `" + listOf(prices) + "` the rises add up to " + std::to_string(rises) +
           ", but the answer is " + std::to_string(best) + ".";
  }
  return "Adding up the rises never goes wrong here.";
}

void expectExample(const std::string& heading, Rules rules) {
  std::stringstream page;
  page << std::ifstream(GUIDE).rdbuf();
  std::string section = page.str().substr(page.str().find("### " + heading));
  section = section.substr(0, section.find("\n#"));
  std::ranges::replace(section, '\n', ' ');
  const std::string example = firstFailureOfAddingRises(rules);
  EXPECT_NE(section.find(example), std::string::npos) << "The page should say: " << example;
}

TEST(FollowUp, OneTrade) {
  expectRight(withOneTrade, {.mostTrades = 1});
  expectExample("One trade", {.mostTrades = 1});
}

TEST(FollowUp, AtMostKTrades) {
  for (const int k : {0, 1, 2, 3}) {
    expectRight([k](Prices prices) { return withKTrades(prices, k); }, {.mostTrades = k});
  }
  expectExample("At most k trades", {.mostTrades = 2});
}

TEST(FollowUp, AFee) {
  for (const Price fee : {0, 1, 2}) {
    expectRight([fee](Prices prices) { return withFee(prices, fee); }, {.fee = fee});
  }
  expectExample("A fee", {.fee = 1});
}

TEST(FollowUp, ACooldown) {
  expectRight(withCooldown, {.restDays = 1});
  expectExample("A day's cooldown", {.restDays = 1});
}

TEST(FollowUp, PricesOneAtATime) {
  const auto streamed = [](Prices prices) {
    Runner runner;
    for (const Price price : prices) runner.add(price);
    return runner.maxProfit();
  };
  expectRight(streamed, {});
  expectExample("Prices that arrive one at a time", {});
}

}  // namespace
}  // namespace trading::checks
