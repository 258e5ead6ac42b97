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

// These two are built for this very CPU, an advantage that the library does not get.
int oneLineTotal(const Price* prices, std::size_t days);
int readOnce(const Price* prices, std::size_t days);

std::string_view toCharsReport(std::span<const Trade> trades, std::span<char> out);
std::vector<std::string> interviewReport(Prices prices);
std::vector<std::string> allocateLines(std::size_t count);

}  // namespace trading::bench
