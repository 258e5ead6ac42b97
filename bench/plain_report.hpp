// The report, written without the library, for the benchmark and the tests to check its text
// against.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <trading/trade.hpp>

namespace trading::bench {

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

}  // namespace trading::bench
