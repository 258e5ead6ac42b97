// With a wall before the first day and a cliff after the last, the turning points run valley, peak,
// valley, peak. O(days) time, O(1) space.
#include "library/algorithm.hpp"

namespace trading::peak_valley {

static Profit maxProfit(Prices prices) {
  const Day days = static_cast<Day>(prices.size());
  Profit total = 0;
  bool cameUp = false;
  for (Day day = 0; day < days; ++day) {
    const bool isLast = day + 1 == days;
    if (!isLast && prices[day + 1] == prices[day]) continue;  // a plateau turns on its last day
    const bool goesUp = !isLast && prices[day + 1] > prices[day];
    if (!cameUp && goesUp) total -= prices[day];  // a valley
    if (cameUp && !goesUp) total += prices[day];  // a peak
    cameUp = goesUp;
  }
  return total;
}

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  const Day days = static_cast<Day>(prices.size());
  std::size_t count = 0;
  Day valley = 0;
  bool cameUp = false;
  for (Day day = 0; day < days; ++day) {
    const bool isLast = day + 1 == days;
    if (!isLast && prices[day + 1] == prices[day]) continue;
    const bool goesUp = !isLast && prices[day + 1] > prices[day];
    if (!cameUp && goesUp) valley = day;
    if (cameUp && !goesUp) out[count++] = {valley, prices[valley], day, prices[day]};
    cameUp = goesUp;
  }
  return count;
}

extern const Algorithm algorithm{
    "peak-valley", "pair the turning points: the peaks less the valleys", maxProfit, findTrades};

}  // namespace trading::peak_valley
