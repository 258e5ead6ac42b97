// A slowdown on one shape: from each day of a plateau, the total looks for the plateau's end.
#include <algorithm>

#include <trading/solver.hpp>

#include "solutions/library/algorithm.hpp"

namespace trading::peak_valley {

static Profit maxProfit(Prices prices) {
  Profit total = 0;
  for (std::size_t day = 0; day < prices.size(); ++day) {
    std::size_t next = day + 1;
    while (next < prices.size() && prices[next] == prices[day]) ++next;
    if (next == day + 1 && next < prices.size()) total += std::max(0, prices[next] - prices[day]);
  }
  return total;
}

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  return defaultSolver().findTrades(prices, out).size();
}

extern const Algorithm algorithm{"peak-valley", "planted", maxProfit, findTrades};

}  // namespace trading::peak_valley
