// The series that are timed. All stay within the kata's price bounds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <trading/trade.hpp>

namespace trading::bench {

enum class Shape : std::uint8_t { uniform, walk, zigzag, rising, falling, flat };

constexpr std::array<std::string_view, 6> shapeNames{"uniform", "walk",    "zigzag",
                                                     "rising",  "falling", "flat"};

// A branch predictor can learn one series by heart, so calls take turns over this many.
constexpr unsigned poolSize = 4;

// The same prices on every platform for the same seed.
std::vector<Price> makeSeries(Shape shape, std::size_t days, unsigned seed);

}  // namespace trading::bench
