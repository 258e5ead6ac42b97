// A faster rewrite: the total runs more instructions, but no branch depends on a price.
#include <trading/solver.hpp>

#include "solutions/library/algorithm.hpp"

namespace trading::runner {

static Profit maxProfit(Prices prices) {
  Profit total = 0;
  Profit held = 0;
  for (std::size_t day = 1; day < prices.size(); ++day) {
    const Profit change = Profit{prices[day]} - prices[day - 1];
    held = (held | (change > 0)) & (change >= 0);
    total += held * change;
  }
  return total;
}

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  return defaultSolver().findTrades(prices, out).size();
}

extern const Algorithm algorithm{"runner", "planted", maxProfit, findTrades};

}  // namespace trading::runner
