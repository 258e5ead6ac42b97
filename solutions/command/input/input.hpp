// Bytes to prices. stages.hpp lists the stages, and docs/command.md states the rules.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <trading/trade.hpp>

namespace trading::cli {

constexpr std::size_t maxInputBytes = std::size_t{256} << 20;
constexpr std::size_t maxPrices = 10'000'000;

enum class Order : std::uint8_t { byDate, oldestFirst, newestFirst, unsorted };

struct ColumnChoice {
  ColumnChoice(std::string_view text = "");
  bool allowsOnlyColumn() const { return name.empty() || number == 1; }

  std::string name;        // empty to let the reader choose
  std::size_t number = 0;  // from 1, if that is what the name is
};

// What a file writes on a day without trading, beside the usual marks.
using MissingMarks = std::vector<std::string>;

struct InputOptions {
  ColumnChoice column{};
  char decimalMark = 0;  // '.', ',' or 0 to work it out
  MissingMarks missing{};
  Order order = Order::byDate;
  bool oneSecurity = false;
  bool wantDates = false;
  bool strict = false;
};

struct ParsedPrices {
  std::vector<Price> prices;  // oldest first, each times 10^decimals
  int decimals = 0;
  std::vector<std::string_view> dates{};  // if wanted, one for each price
  std::vector<std::string> notes{};       // on how the input was read
};

// what() is "line N: ", the text at fault, and the cause.
struct BadInput : std::runtime_error {
  using runtime_error::runtime_error;
};

// Decodes `bytes` in place; the dates point into it.
ParsedPrices readSeries(std::string& bytes, const InputOptions& options);

}  // namespace trading::cli
