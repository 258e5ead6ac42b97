// What a right plan looks like, for series too long to search. These judge a plan and never build
// one; checks_test.cpp shows that they accept exactly what the oracle picks.
#pragma once

#include <algorithm>

#include "tests/support/oracle.hpp"

namespace trading::checks {

// One share at a time, on days that exist, at those days' prices.
inline bool isLegal(Prices prices, const Plan& plan) {
  Day lastSale = -1;
  for (const auto& [buyDay, buyPrice, sellDay, sellPrice] : plan) {
    if (buyDay <= lastSale || sellDay <= buyDay || sellDay >= std::ssize(prices)) return false;
    if (buyPrice != prices[buyDay] || sellPrice != prices[sellDay]) return false;
    lastSale = sellDay;
  }
  return true;
}

// A legal plan cannot be beaten if it holds through every rise and through no fall.
inline bool isOptimal(Prices prices, const Plan& plan) {
  std::vector<bool> heldOvernight(prices.size());
  for (const Trade& trade : plan) {
    std::fill(heldOvernight.begin() + trade.buyDay, heldOvernight.begin() + trade.sellDay, true);
  }
  for (std::size_t day = 0; day + 1 < prices.size(); ++day) {
    const bool flat = prices[day + 1] == prices[day];
    if (!flat && heldOvernight[day] != (prices[day + 1] > prices[day])) return false;
  }
  return true;
}

// An optimal plan is the canonical one if it buys just before a rise, and sells just before a fall
// or on the last day.
inline bool isCanonical(Prices prices, const Plan& plan) {
  return isOptimal(prices, plan) && std::ranges::all_of(plan, [&](const Trade& trade) {
           const bool atEnd = trade.sellDay + 1 == std::ssize(prices);
           return prices[trade.buyDay + 1] > trade.buyPrice &&
                  (atEnd || prices[trade.sellDay + 1] < trade.sellPrice);
         });
}

}  // namespace trading::checks
