// The canonical rule, word for word. O(days) time, O(1) space.
#include "library/algorithm.hpp"

namespace trading::run_scanner {

static Profit maxProfit(Prices prices) {
  const Day lastDay = static_cast<Day>(prices.size()) - 1;
  Profit total = 0;
  for (Day day = 0; day < lastDay;) {
    while (day < lastDay && prices[day + 1] <= prices[day]) ++day;
    const Day buyDay = day;
    while (day < lastDay && prices[day + 1] >= prices[day]) ++day;
    total += Profit{prices[day]} - prices[buyDay];
  }
  return total;
}

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  const Day lastDay = static_cast<Day>(prices.size()) - 1;
  std::size_t count = 0;
  for (Day day = 0; day < lastDay;) {
    while (day < lastDay && prices[day + 1] <= prices[day]) ++day;
    const Day buyDay = day;
    while (day < lastDay && prices[day + 1] >= prices[day]) ++day;
    if (prices[day] > prices[buyDay]) out[count++] = {buyDay, prices[buyDay], day, prices[day]};
  }
  return count;
}

extern const Algorithm algorithm{
    "run-scanner", "walk down to a buy day, then up to a sell day; repeat", maxProfit, findTrades};

}  // namespace trading::run_scanner
