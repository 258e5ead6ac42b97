// The tuned path on too few days for a vector, in plain loops. Only allWithinOneByOne branches on a
// price, and that branch goes the same way until a price is out of bounds.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include <trading/validated.hpp>

#include "simd/simd.hpp"

namespace trading {

// The rise from one price to the next, or 0 for a fall. Any rise fits 32 bits without a sign.
inline std::uint32_t gainBetween(Price today, Price tomorrow) {
  return static_cast<std::uint32_t>(std::max(today, tomorrow)) - static_cast<std::uint32_t>(today);
}

// The gains on the way from day `first` to day `last`.
inline Profit sumOneByOne(const Price* prices, std::size_t first, std::size_t last) {
  Profit total = 0;
  for (std::size_t day = first; day < last; ++day) {
    total += gainBetween(prices[day], prices[day + 1]);
  }
  return total;
}

// Seen as unsigned, a price below zero is above this too, so one maximum checks both bounds.
constexpr std::uint32_t maxPrice = Limits{}.maxPrice;
static_assert(Limits{}.minPrice == 0 && Limits{}.maxDays * maxPrice <= UINT32_MAX);

// checkedTotal, for one day or more.
inline Profit checkOneByOne(Prices prices) {
  std::uint32_t total = 0;
  std::uint32_t highest = prices[0];
  for (std::size_t day = 1; day < prices.size(); ++day) {
    // With gainBetween, g++ would make vector code of this, which is slower on so few days.
    total += static_cast<std::uint32_t>(std::max(prices[day - 1], prices[day])) - prices[day - 1];
    highest = std::max<std::uint32_t>(highest, prices[day]);
  }
  return highest <= maxPrice ? Profit{total} : outOfBounds;
}

inline bool allWithinOneByOne(Prices prices, Price low, Price high) {
  return std::ranges::all_of(prices, [=](Price price) { return low <= price && price <= high; });
}

// A buy or a sale. Two in a row have the bytes of one Trade.
struct Pair {
  Day day;
  Price price;
};
static_assert(sizeof(Trade) == 2 * sizeof(Pair));

// In two stores, which are faster than joining the halves for one.
inline void storePair(Pair pair, std::uint8_t* out) {
  std::memcpy(out, &pair.day, sizeof(Day));
  std::memcpy(out + sizeof(Day), &pair.price, sizeof(Price));
}

// Appends the buys and sales from `day` on, and returns the new end. Every day is written, and is
// overwritten by the next one unless it changes `held`.
inline std::uint8_t* storeOneByOne(Prices prices, Day day, bool held, std::uint8_t* out) {
  const Day lastDay = static_cast<Day>(prices.size()) - 1;
  for (; day < lastDay; ++day) {
    const Price today = prices[day];
    // In cash this is tomorrow > today. While holding, it is tomorrow >= today.
    const bool heldOvernight = Profit{prices[day + 1]} + held > today;
    storePair({day, today}, out);
    out += sizeof(Pair) * (heldOvernight != held);
    held = heldOvernight;
  }
  if (!held) return out;
  storePair({lastDay, prices[lastDay]}, out);
  return out + sizeof(Pair);
}

}  // namespace trading
