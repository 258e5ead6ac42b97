// What a list or a table comes down to: the text of each price, before it is read as a number.
#pragma once

#include <set>

#include "input/input.hpp"
#include "input/number.hpp"
#include "input/rows.hpp"

namespace trading::cli {

using Warnings = std::vector<Warning>;

inline Warning warningOfZeros(std::string_view first, std::size_t count) {
  return {first, "is taken as a price of zero (" + std::to_string(count) +
                     " in all); if that marks a day without trading, say --missing 0"};
}

struct Cells {
  MissingMarks missing{};
  std::vector<std::string_view> prices{};
  std::vector<std::string_view> dates{};
  std::vector<std::string_view> times{};
  std::size_t skipped = 0;
  bool isColumn = false;
  char separator = 0;            // of a table
  std::set<char> marksNearby{};  // the decimal marks that its other columns must have
  std::string note{};
  Warnings warnings{};

  // A missing price is only counted, unless it has a date, which helps to read the others.
  void add(std::string_view price, bool hasDate = false) {
    if (missing.match(price)) {
      ++skipped;
      if (!hasDate) return;
    }
    if (prices.size() == maxPrices)
      throw ParseError{price, "is past the limit of 10,000,000 prices"};
    prices.emplace_back(price.data(), price.size());
  }
};

// scale.cpp. With 0 for `mark`, it works out the decimal mark.
ParsedPrices readNumbers(Cells& cells, char mark, bool wholeOnly);

}  // namespace trading::cli
