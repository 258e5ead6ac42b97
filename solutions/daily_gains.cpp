// No branch depends on a price, so the CPU has nothing to mispredict. O(days) time, O(1) space.
#include <algorithm>

#include "library/algorithm.hpp"

namespace trading::daily_gains {

static Profit maxProfit(Prices prices) {
  Profit total = 0;
  for (std::size_t day = 1; day < prices.size(); ++day) {
    total += Profit{std::max(prices[day], prices[day - 1])} - prices[day - 1];
  }
  return total;
}

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  // Every day is pencilled in as the open trade's next end, and stays only if `held` changes.
  const Day lastDay = static_cast<Day>(prices.size()) - 1;
  std::size_t count = 0;
  bool held = false;
  for (Day day = 0; day < lastDay; ++day) {
    const bool rises = prices[day + 1] > prices[day];
    const bool falls = prices[day + 1] < prices[day];
    Day* const end = held ? &out[count].sellDay : &out[count].buyDay;
    *end = day;
    count += held & falls;  // && and || would branch
    held = (rises | held) & !falls;
  }
  if (held) out[count++].sellDay = lastDay;

  for (Trade& trade : out.first(count)) {
    trade.buyPrice = prices[trade.buyDay];
    trade.sellPrice = prices[trade.sellDay];
  }
  return count;
}

extern const Algorithm algorithm{
    "daily-gains", "add every overnight rise; chain the rises into trades", maxProfit, findTrades};

}  // namespace trading::daily_gains
