// The tuned path on too few days for a vector: plain loops, still with no branch on a price.
#pragma once

#include <algorithm>
#include <cstdint>

#include <trading/validated.hpp>

#include "simd/simd.hpp"

namespace trading {

// The gains on the way from day `first` to day `last`, in 64 bits.
inline Profit wideGains(const Price* prices, std::size_t first, std::size_t last) {
  Profit total = 0;
  for (std::size_t day = first; day < last; ++day) {
    total += static_cast<std::uint32_t>(std::max(prices[day], prices[day + 1])) -
             static_cast<std::uint32_t>(prices[day]);
  }
  return total;
}

// Seen as unsigned, a price below zero is above this too, so one maximum checks both bounds.
constexpr std::uint32_t top = Limits{}.maxPrice;
static_assert(Limits{}.minPrice == 0 && Limits{}.maxDays * top <= UINT32_MAX);

// checkedTotal, for one day or more.
inline Profit checkOneByOne(Prices prices) {
  std::uint32_t total = 0;
  std::uint32_t highest = prices[0];
  for (std::size_t day = 1; day < prices.size(); ++day) {
    total += static_cast<std::uint32_t>(std::max(prices[day - 1], prices[day])) - prices[day - 1];
    highest = std::max<std::uint32_t>(highest, prices[day]);
  }
  return highest <= top ? Profit{total} : outOfBounds;
}

// The (day, price) pairs of trades.cpp, from `day` on. Each day is written, and stays only if `out`
// moves on.
inline std::int32_t* storeLastPairs(Prices prices, Day day, bool held, std::int32_t* out) {
  const Day lastDay = static_cast<Day>(prices.size()) - 1;
  for (; day < lastDay; ++day) {
    const Price today = prices[day];
    const bool keep = Profit{prices[day + 1]} + held > today;  // a flat day changes nothing
    out[0] = day;
    out[1] = today;
    out += std::size_t{2} * (keep != held);
    held = keep;
  }
  if (held) {
    *out++ = lastDay;
    *out++ = prices[lastDay];
  }
  return out;
}

}  // namespace trading
