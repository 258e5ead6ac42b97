// Bytes to prices. input.cpp runs the stages in order, and docs/command.md states the rules.
#pragma once

#include <stdexcept>
#include <vector>

#include <trading/trade.hpp>

#include "input/missing.hpp"
#include "input/names.hpp"

namespace trading::cli {

constexpr std::size_t maxInputBytes = std::size_t{256} << 20;
constexpr std::size_t maxPrices = 10'000'000;

enum class Order : std::uint8_t { byDate, oldestFirst, newestFirst };

struct InputOptions {
  ColumnChoice column{};
  char decimalMark = 0;  // '.', ',' or 0 to work it out
  MissingMarks missing{};
  Order order = Order::byDate;
  bool wantDates = false;
  bool strict = false;
};

struct ParsedPrices {
  std::vector<Price> prices;  // oldest first, each times 10^decimals
  int decimals = 0;
  std::vector<std::string_view> dates{};  // if wanted, one for each price
  std::vector<std::string> notes{};       // warnings last, each starting "warning: "
};

// what() is "line N: ", the text at fault, and the cause.
struct BadInput : std::runtime_error {
  using runtime_error::runtime_error;
};

// Decodes `bytes` in place; the dates point into it.
ParsedPrices readSeries(std::string& bytes, const InputOptions& options);

}  // namespace trading::cli
