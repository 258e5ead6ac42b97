// The vector code. Each function has a file of its own, which Highway compiles once for each
// instruction set; the best one that the CPU has is picked at run time.
#pragma once

#include <cstddef>
#include <span>

#include <trading/trade.hpp>

namespace trading {

// total.cpp and trades.cpp: the solver. It finds the trades a block of days at a time, with one bit
// of a 64-bit word for each day.
constexpr Day blockDays = 64;
Profit simdTotal(Prices prices);
std::size_t simdTrades(Prices prices, std::span<Trade> out);

// checked_total.cpp: the total and the kata's bounds in one pass.
constexpr Profit outOfBounds = -1;
Profit checkedTotal(Prices prices);

// all_within.cpp: whether every price is from `low` to `high`, inclusive.
bool allWithin(Prices prices, Price low, Price high);

}  // namespace trading
