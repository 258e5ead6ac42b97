// What a file writes on a day without trading: the usual marks, and those given with --missing.
#pragma once

#include <vector>

#include "input/number.hpp"

namespace trading::cli {

struct MissingMarks {
  std::vector<std::string> given{};

  bool match(std::string_view cell) const {
    return isMissing(cell) || std::ranges::any_of(given, [&](std::string_view mark) {
             return std::ranges::equal(cell, mark, {}, lower, lower) || isSameNumber(cell, mark);
           });
  }

 private:
  // "0.00" is 0, but "1.000" might not be 1.
  static bool isSameNumber(std::string_view cell, std::string_view mark) {
    const std::optional<Decimal> number = parseNumber(mark);
    return number && parseNumber(cell) == number &&
           parseNumber(cell, ',').value_or(*number) == number;
  }
};

}  // namespace trading::cli
