// What the solvers are measured against. A baseline is the usual way to do a job; a floor does only
// the part that no solution can avoid.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <trading/trade.hpp>

namespace trading::bench {

class Pool;

// These two are built for this very CPU, an advantage that the library does not get.
int oneLineTotal(const Price* prices, std::size_t days);
int readOnce(const Price* prices, std::size_t days);

// The baselines.
inline Profit oneLineSum(Prices prices) { return oneLineTotal(prices.data(), prices.size()); }
std::string_view toCharsReport(std::span<const Trade> trades, std::span<char> out);
std::vector<std::string> interviewReport(Prices prices);

// The interview answer's trades. Unlike its report, they are right for any prices.
std::vector<Trade> interviewTrades(Prices prices);

// The floors, which write as much as an average result of the pool takes.
inline int readPrices(Prices prices, Pool&) { return readOnce(prices.data(), prices.size()); }
int readAndFillTrades(Prices prices, Pool& pool);
int readAndFillText(Prices prices, Pool& pool);
std::vector<std::string> allocateLines(Prices prices, Pool& pool);

}  // namespace trading::bench
