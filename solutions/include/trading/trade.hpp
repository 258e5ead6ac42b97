// The vocabulary of the kata.
#pragma once

#include <cstdint>
#include <span>

namespace trading {

using Price = std::int32_t;
using Day = std::int32_t;  // counted from zero
using Profit = std::int64_t;
using Prices = std::span<const Price>;

struct Trade {
  Day buyDay;
  Price buyPrice;
  Day sellDay;
  Price sellPrice;

  constexpr Profit profit() const { return Profit{sellPrice} - buyPrice; }
  bool operator==(const Trade&) const = default;
};

}  // namespace trading
