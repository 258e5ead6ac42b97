// 64 days in a word, a bit each: an adder's carries say when a share is held. O(days) time, O(1)
// space. docs/solvers.md works through an example with the same names.
#include <algorithm>
#include <bit>
#include <cstdint>

#include "library/algorithm.hpp"

namespace trading::carry {

using Bits = std::uint64_t;  // bit i is about the day first + i
constexpr std::size_t blockDays = 64;

struct Block {
  Bits buys;
  Bits sales;
  bool heldAtEnd;
};

static Block blockAt(Prices prices, std::size_t first, bool heldAtStart) {
  // The last day has no tomorrow, so its bits stay 0, and it counts as a fall.
  Bits up = 0;
  Bits notDown = 0;
  for (std::size_t day = std::min(first + blockDays, prices.size() - 1); day-- > first;) {
    up = 2 * up + (prices[day + 1] > prices[day]);
    notDown = 2 * notDown + (prices[day + 1] >= prices[day]);
  }

  // A rise is 1 + 1 and makes a carry, a flat day is 0 + 1 and passes one on, and a fall drops it.
  const Bits sum = up + notDown + heldAtStart;
  const Bits heldBefore = sum ^ up ^ notDown;  // the carry into each bit
  const Bits heldAfter = up | (notDown & heldBefore);
  const Bits trading = heldBefore ^ heldAfter;
  return {trading & heldAfter, trading & heldBefore, (heldAfter >> (blockDays - 1)) != 0};
}

static Day takeEarliestDay(Bits& days, std::size_t first) {
  const int offset = std::countr_zero(days);
  days &= days - 1;  // clears the lowest bit that is set
  return static_cast<Day>(first + offset);
}

static Profit maxProfit(Prices prices) {
  Profit total = 0;
  Block block{};
  for (std::size_t first = 0; first < prices.size(); first += blockDays) {
    block = blockAt(prices, first, block.heldAtEnd);
    while (block.buys != 0) total -= prices[takeEarliestDay(block.buys, first)];
    while (block.sales != 0) total += prices[takeEarliestDay(block.sales, first)];
  }
  return total;
}

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  std::size_t bought = 0;
  std::size_t sold = 0;
  Block block{};
  for (std::size_t first = 0; first < prices.size(); first += blockDays) {
    block = blockAt(prices, first, block.heldAtEnd);
    for (; block.buys != 0; ++bought) {
      out[bought].buyDay = takeEarliestDay(block.buys, first);
      out[bought].buyPrice = prices[out[bought].buyDay];
    }
    for (; block.sales != 0; ++sold) {
      out[sold].sellDay = takeEarliestDay(block.sales, first);
      out[sold].sellPrice = prices[out[sold].sellDay];
    }
  }
  return sold;
}

extern const Algorithm algorithm{"carry",
                                 "64 days in a word: an adder's carries say when a share is held",
                                 maxProfit, findTrades};

}  // namespace trading::carry
