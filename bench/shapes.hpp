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

inline constexpr std::array allShapes{Shape::uniform, Shape::walk,    Shape::zigzag,
                                      Shape::rising,  Shape::falling, Shape::flat};

constexpr std::string_view nameOf(Shape shape) {
  constexpr std::array names{"uniform", "walk", "zigzag", "rising", "falling", "flat"};
  return names[static_cast<std::size_t>(shape)];
}

constexpr std::size_t kataDays = 30'000;
constexpr std::size_t shortLengths[] = {6, 30, 100};

// A branch predictor can learn one series by heart, so calls take turns over this many.
constexpr unsigned poolSize = 4;

// The same prices on every platform for the same seed.
std::vector<Price> makeSeries(Shape shape, std::size_t days, unsigned seed);

}  // namespace trading::bench
