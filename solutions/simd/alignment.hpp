#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <trading/trade.hpp>

namespace trading {

constexpr std::size_t cacheLineBytes = 64;

// The widest vector that the kernels use is one cache line: 16 prices.
constexpr std::size_t mostLanes = cacheLineBytes / sizeof(Price);

// How many prices come before the first cache line boundary. A vector load that straddles two
// lines costs two loads, so the vector loops start there.
inline std::size_t daysBeforeAlignment(Prices prices) {
  const std::size_t bytesIntoLine =
      reinterpret_cast<std::uintptr_t>(prices.data()) % cacheLineBytes;
  const std::size_t bytesToNextLine = (cacheLineBytes - bytesIntoLine) % cacheLineBytes;
  return std::min(prices.size(), bytesToNextLine / sizeof(Price));
}

}  // namespace trading
