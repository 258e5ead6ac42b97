// buyDay says whether a share is held, and since when. O(days) time, O(1) space.
#include "library/algorithm.hpp"

namespace trading::runner {

constexpr Day noShare = -1;

static Profit maxProfit(Prices prices) {
  const Day lastDay = static_cast<Day>(prices.size()) - 1;  // signed: -1 for the empty list
  Profit total = 0;
  Day buyDay = noShare;
  for (Day runner = 0; runner < lastDay; ++runner) {
    if (buyDay == noShare) {
      if (prices[runner + 1] > prices[runner]) buyDay = runner;
    } else if (prices[runner + 1] < prices[runner]) {
      total += Profit{prices[runner]} - prices[buyDay];
      buyDay = noShare;
    }
  }
  // A share still held was bought before a rise and has seen no fall, so it sells at a profit.
  if (buyDay != noShare) total += Profit{prices[lastDay]} - prices[buyDay];
  return total;
}

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  const Day lastDay = static_cast<Day>(prices.size()) - 1;
  std::size_t count = 0;
  Day buyDay = noShare;
  for (Day runner = 0; runner < lastDay; ++runner) {
    if (buyDay == noShare) {
      if (prices[runner + 1] > prices[runner]) buyDay = runner;
    } else if (prices[runner + 1] < prices[runner]) {
      out[count++] = {buyDay, prices[buyDay], runner, prices[runner]};
      buyDay = noShare;
    }
  }
  if (buyDay != noShare) out[count++] = {buyDay, prices[buyDay], lastDay, prices[lastDay]};
  return count;
}

extern const Algorithm algorithm{"runner", "one loop: buy before a rise, sell before a fall",
                                 maxProfit, findTrades};

}  // namespace trading::runner
