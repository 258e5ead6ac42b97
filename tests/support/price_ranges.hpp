// The ranges of prices for which a solver may have a path of its own.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include <trading/validated.hpp>

namespace trading::checks {

// Both ends are inclusive.
struct PriceRange {
  Price low;
  Price high;
};

template <class Integer>
constexpr PriceRange rangeOf{std::numeric_limits<Integer>::min(),
                             std::numeric_limits<Integer>::max()};

constexpr std::size_t kataDays = Limits{}.maxDays;
constexpr PriceRange kataRange{Limits{}.minPrice, Limits{}.maxPrice};
constexpr PriceRange fullRange = rangeOf<Price>;

// The kata's range and those of the integer types. A guard may be off by one, so each also comes
// widened at one end. Widened at both, it would be turned away by the end that is guarded rightly.
inline std::vector<PriceRange> priceRanges() {
  constexpr PriceRange notNegative{0, fullRange.high};  // all of 32 unsigned bits that Price holds
  std::vector<PriceRange> ranges;
  for (const auto [low, high] :
       {kataRange, rangeOf<std::int8_t>, rangeOf<std::uint8_t>, rangeOf<std::int16_t>,
        rangeOf<std::uint16_t>, notNegative, fullRange}) {
    ranges.push_back({low, high});
    if (low > fullRange.low) ranges.push_back({low - 1, high});
    if (high < fullRange.high) ranges.push_back({low, high + 1});
  }
  return ranges;
}

}  // namespace trading::checks
