// For each day, the best plan that ends it in cash and the best that ends it holding a share.
// O(days) time; the total takes O(1) space and the trades O(days).
#include <algorithm>
#include <vector>

#include "library/algorithm.hpp"

namespace trading::dp {

static Profit maxProfit(Prices prices) {
  if (prices.empty()) return 0;
  Profit cash = 0;
  Profit holding = -Profit{prices[0]};
  for (const Price price : prices) {
    const Profit afterSelling = holding + price;
    holding = std::max(holding, cash - price);
    cash = std::max(cash, afterSelling);
  }
  return cash;
}

namespace {
// How good a plan is. Profit alone cannot tell one trade from the same trade split at a flat day.
struct Score {
  Profit profit;
  std::size_t trades;
  bool noWorseThan(const Score& other) const {
    return profit != other.profit ? profit > other.profit : trades <= other.trades;
  }
};
}  // namespace

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  if (prices.empty()) return 0;
  struct Choice {
    bool buys = true;
    bool sells = false;
  };
  std::vector<Choice> choices(prices.size());
  Score cash{0, 0};
  Score holding{-Profit{prices[0]}, 1};
  for (std::size_t day = 1; day < prices.size(); ++day) {
    const Score bought{cash.profit - prices[day], cash.trades + 1};
    const Score sold{holding.profit + prices[day], holding.trades};
    // A tie goes to trading today, which gives the latest days.
    choices[day] = {bought.noWorseThan(holding), sold.noWorseThan(cash)};
    if (choices[day].buys) holding = bought;
    if (choices[day].sells) cash = sold;
  }

  Day day = static_cast<Day>(prices.size()) - 1;
  for (std::size_t left = cash.trades; left > 0; --left) {
    while (!choices[day].sells) --day;
    const Day sellDay = day--;
    while (!choices[day].buys) --day;
    const Day buyDay = day--;
    out[left - 1] = {buyDay, prices[buyDay], sellDay, prices[sellDay]};
  }
  return cash.trades;
}

extern const Algorithm algorithm{
    "dp", "the best plan in cash and in holding for each day, then a walk back", maxProfit,
    findTrades};

}  // namespace trading::dp
