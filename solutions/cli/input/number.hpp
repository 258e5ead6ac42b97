// One number as people write it, read exactly.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace trading::cli {

// digits * 10^exponent, with no zero at the end of `digits`.
struct Decimal {
  std::int64_t digits = 0;
  int exponent = 0;
  bool cutShort = false;  // there were more than 18 digits, and not all the rest were zero
};

std::optional<Decimal> parseNumber(std::string_view text, char decimalMark);

inline bool isNumber(std::string_view text) {
  return parseNumber(text, '.') || parseNumber(text, ',');
}

bool isMissing(std::string_view text);
bool startsWithCurrency(std::string_view text);

}  // namespace trading::cli
