// One number as people write it, read exactly.
#pragma once

#include <cstdint>
#include <optional>

#include "input/text.hpp"

namespace trading::cli {

// digits * 10^exponent, with no zero at the end of `digits`.
struct Decimal {
  std::int64_t digits = 0;
  int exponent = 0;
  bool cutShort = false;  // there were more than 18 digits, and not all the rest were zero

  bool operator==(const Decimal&) const = default;
};

std::optional<Decimal> parseNumber(std::string_view text, char decimalMark);

// With whichever decimal mark makes it a number, the point first.
inline std::optional<Decimal> parseNumber(std::string_view text) {
  const std::optional<Decimal> byPoint = parseNumber(text, '.');
  return byPoint ? byPoint : parseNumber(text, ',');
}

inline bool isNumber(std::string_view text) { return parseNumber(text).has_value(); }

// The decimal mark that `text` must have to be a number, or 0 if it leaves that open.
inline char onlyMarkOf(std::string_view text) {
  const bool byPoint = parseNumber(text, '.').has_value();
  return byPoint == parseNumber(text, ',').has_value() ? '\0' : byPoint ? '.' : ',';
}

bool isMissing(std::string_view text);
bool startsWithZeros(std::string_view text);  // as "050" does
bool startsWithCurrency(std::string_view text);

}  // namespace trading::cli
