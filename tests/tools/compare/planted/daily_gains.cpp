// A slowdown: the total branches on each price. It runs no more instructions, but mispredicts.
#include <trading/solver.hpp>

#include "solutions/library/algorithm.hpp"

namespace trading::daily_gains {

static Profit maxProfit(Prices prices) {
  Profit total = 0;
  for (std::size_t day = 1; day < prices.size(); ++day) {
    if (prices[day] > prices[day - 1]) {
      total += Profit{prices[day]} - prices[day - 1];
      asm volatile("");  // or the compiler would take the branch out again
    }
  }
  return total;
}

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  return defaultSolver().findTrades(prices, out).size();
}

extern const Algorithm algorithm{"daily-gains", "planted", maxProfit, findTrades};

}  // namespace trading::daily_gains
