#include <trading/trading.hpp>

#include <memory>

#include "simd/simd.hpp"

namespace trading {
namespace {

const Solver& validatedSolver() {
  static const Solver* const solver = new Validated(defaultSolver());  // kept, as the solvers are
  return *solver;
}

}  // namespace

Profit maxProfit(Prices prices) {
  // The decorator would read the prices twice, once to check and once to add. checkedTotal does
  // both in one pass, and the decorator runs only to say which day is out of bounds.
  const Profit total = checkedTotal(prices);
  return total != outOfBounds ? total : validatedSolver().maxProfit(prices);
}

Profit maxProfit(std::initializer_list<Price> prices) { return maxProfit(Prices(prices)); }

std::vector<std::string> portfolioTradingReport(Prices prices) {
  // Unlike a vector, this buffer is not zeroed first, which would cost more than filling it does.
  const std::size_t room = maxTradeCount(prices.size());
  const auto buffer = std::make_unique_for_overwrite<Trade[]>(room);
  return reportLines(validatedSolver().findTrades(prices, {buffer.get(), room}));
}

std::vector<std::string> portfolioTradingReport(std::initializer_list<Price> prices) {
  return portfolioTradingReport(Prices(prices));
}

}  // namespace trading
