// The names of columns that the reader knows, and the one that the user gives.
#pragma once

#include <charconv>

#include "input/text.hpp"

namespace trading::cli {

struct ColumnChoice {
  ColumnChoice(std::string_view text = "") : name(text) {
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, number).ptr != end) number = 0;
  }
  bool allowsOnlyColumn() const { return name.empty() || number == 1; }

  std::string name;        // empty to let the reader choose
  std::size_t number = 0;  // from 1, if that is what the name is
};

// "Adj Close", "adj_close" and "<ADJCLOSE>" are one name.
inline std::string normalizeHeader(std::string_view name) {
  std::string kept;
  for (const char c : name.substr(0, 256)) {
    if (std::string_view(" _-./*<>\"\n").find(c) == std::string_view::npos) kept += lower(c);
  }
  return kept.empty() ? std::string(name) : kept;
}

constexpr std::string_view priceNames[] = {"close", "closelast",  "adjclose",    "price",
                                           "last",  "closeprice", "closingprice"};
constexpr std::string_view dateNames[] = {"date", "time", "timestamp"};
constexpr std::string_view numberedDateNames[] = {"year", "datetime", "epoch",
                                                  "unix", "unixtime", "unixtimestamp"};

bool isAnyOf(std::string_view cell, const auto& knownNames) {
  return std::ranges::count(knownNames, normalizeHeader(cell)) > 0;
}

inline bool isPriceName(std::string_view cell, const ColumnChoice& choice) {
  if (choice.allowsOnlyColumn()) return isAnyOf(cell, priceNames);
  return choice.number == 0 && normalizeHeader(cell) == normalizeHeader(choice.name);
}

inline bool isKnownName(std::string_view cell, const ColumnChoice& choice) {
  return isAnyOf(cell, priceNames) || isAnyOf(cell, dateNames) || isPriceName(cell, choice);
}

}  // namespace trading::cli
