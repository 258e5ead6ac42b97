// Bytes to prices, in stages: decode, split, choose the column, order the rows, read the numbers.
// docs/command.md states the rules.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <trading/trade.hpp>

namespace trading::cli {

constexpr std::size_t maxInputBytes = std::size_t{256} << 20;
constexpr std::size_t maxPrices = 10'000'000;

struct InputOptions {
  std::string column{};  // a name, a number from 1, or empty to choose one
  char decimalMark = 0;  // '.', ',' or 0 to work it out
  bool fileOrder = false;
  bool wantDates = false;
  bool strict = false;
};

struct Series {
  std::vector<Price> prices;  // oldest first, each times 10^decimals
  int decimals = 0;
  std::vector<std::string_view> dates{};  // if wanted, one for each price
  std::vector<std::string> notes{};
};

// what() is "line N: ", the text at fault, and the cause.
struct BadInput : std::runtime_error {
  using runtime_error::runtime_error;
};

// Decodes `bytes` in place; the dates point into it.
Series readSeries(std::string& bytes, const InputOptions& options);

// For input that is still arriving: throws if its start already has too many prices.
void checkCountSoFar(std::string bytes, const InputOptions& options);

}  // namespace trading::cli
