#pragma once

#include <span>

#include <trading/trade.hpp>

namespace trading {

// writeReport without the total's line, for a report that is written in parts. `out` must have
// maxReportSize(trades.size()) bytes. Adds the profits to `total`, and returns the end of the text.
char* writeTradeLines(std::span<const Trade> trades, char* out, Profit& total);

}  // namespace trading
