#include <trading/trading.hpp>

namespace trading {
namespace {

const Solver& judgedSolver() {
  static const Validated solver(defaultSolver());
  return solver;
}

}  // namespace

Profit maxProfit(Prices prices) { return judgedSolver().maxProfit(prices); }

Profit maxProfit(std::initializer_list<Price> prices) { return maxProfit(Prices(prices)); }

std::vector<std::string> portfolioTradingReport(Prices prices) {
  return reportLines(judgedSolver().findTrades(prices));
}

std::vector<std::string> portfolioTradingReport(std::initializer_list<Price> prices) {
  return portfolioTradingReport(Prices(prices));
}

}  // namespace trading
