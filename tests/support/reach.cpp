#include "tests/support/reach.hpp"

#include <algorithm>

#include "tests/support/price_ranges.hpp"

namespace trading::checks {

Reach reachOf(const Series& prices) {
  constexpr std::size_t blockDays = 64;
  Reach reach{.empty = prices.empty(), .longest = prices.size() == kataDays};

  // The lengths of the runs that end yesterday.
  std::size_t rises = 0;
  std::size_t falls = 0;
  std::size_t ties = 0;
  for (std::size_t day = 1; day < prices.size(); ++day) {
    const bool isUp = prices[day] > prices[day - 1];
    const bool isDown = prices[day] < prices[day - 1];
    if (isDown && rises > blockDays) reach.longRiseThatTurns = true;
    if (isUp && falls > blockDays) reach.longFallThatTurns = true;
    rises = isUp ? rises + 1 : 0;
    falls = isDown ? falls + 1 : 0;
    ties = isUp || isDown ? 0 : ties + 1;
    if (ties > 0) reach.ties = true;
    if (ties > blockDays) reach.longFlat = true;
  }

  const bool reachesKatasTop = !prices.empty() && std::ranges::min(prices) >= kataRange.low &&
                               std::ranges::max(prices) == kataRange.high;
  reach.largeKataTotal = reachesKatasTop && profitOf(bestPlanByPieces(prices)) > 1 << 24;
  return reach;
}

}  // namespace trading::checks
