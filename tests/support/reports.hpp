// Reports for tests, written without the library's writer.
#pragma once

#include <string>
#include <vector>

#include <trading/solver.hpp>

#include "tests/support/oracle.hpp"

namespace trading::checks {

inline std::vector<std::string> plainReport(std::span<const Trade> trades) {
  using std::to_string;
  std::vector<std::string> lines;
  Profit total = 0;
  for (const Trade& trade : trades) {
    lines.push_back("BUY " + to_string(trade.buyDay) + " " + to_string(trade.buyPrice) + " SELL " +
                    to_string(trade.sellDay) + " " + to_string(trade.sellPrice) + " PROFIT " +
                    to_string(trade.profit()));
    total += trade.profit();
  }
  lines.push_back("TOTAL PROFIT " + to_string(total));
  return lines;
}

// For a failure's message. Empty if the series is too long for the oracle.
inline std::string expectedAndActual(const Solver& solver, Prices prices) {
  if (prices.size() > 12) return "";
  std::string text = "expected:\n";
  for (const std::string& line : plainReport(bestPlanBySearch(prices))) text += "  " + line + "\n";
  text += std::string(solver.name()) + " gave maxProfit " +
          std::to_string(solver.maxProfit(prices)) + ", and:\n";
  for (const std::string& line : plainReport(solver.findTrades(prices))) text += "  " + line + "\n";
  return text;
}

}  // namespace trading::checks
