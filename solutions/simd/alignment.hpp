#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <trading/trade.hpp>

namespace trading {

constexpr std::size_t mostLanes = 16;  // a cache line of prices

// Reading from several places at once keeps more cache lines on their way than one does.
constexpr std::size_t streams = 4;

// How many prices come before the first cache line boundary. A vector load that straddles two
// lines costs two loads, so the vector loops start there.
inline std::size_t daysBeforeAlignment(Prices prices) {
  constexpr std::size_t lineBytes = 64;
  const std::size_t intoLine = reinterpret_cast<std::uintptr_t>(prices.data()) % lineBytes;
  return std::min(prices.size(), (lineBytes - intoLine) % lineBytes / sizeof(Price));
}

}  // namespace trading
