// Trades as text: "BUY 1 1 SELL 2 5 PROFIT 4" for each, then "TOTAL PROFIT 4".
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <trading/trade.hpp>

namespace trading {

// One string a line, without line ends.
std::vector<std::string> reportLines(std::span<const Trade> trades);

// The size of buffer that writeReport needs.
std::size_t maxReportSize(std::size_t tradeCount);

// The same lines into `out`, each ending in '\n'. Returns the part used; the rest may be
// overwritten. Throws std::length_error if `out` is smaller than maxReportSize(trades.size()).
std::string_view writeReport(std::span<const Trade> trades, std::span<char> out);

}  // namespace trading
