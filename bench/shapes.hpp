// The series that are timed. All stay within the kata's price bounds.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <trading/trade.hpp>

namespace trading::bench {

constexpr std::size_t kataDays = 30'000;

// A branch predictor can learn one list of prices by heart, so calls take turns over this many.
constexpr unsigned listsInTurn = 4;

std::vector<std::string> shapeNames();

// The same prices on every platform for the same seed.
std::vector<Price> makeSeries(const std::string& shape, std::size_t days, unsigned seed);

}  // namespace trading::bench
