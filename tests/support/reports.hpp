// Reports for tests, written without the library's writer.
#pragma once

#include <string>
#include <vector>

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

}  // namespace trading::checks
