// One date as people write it.
#pragma once

#include "input/number.hpp"

namespace trading::cli {

enum Reading : std::uint8_t { yearFirst, dayFirst, monthFirst, plainNumber };

// Where a date and the time beside it fall. Good only for comparing under the same reading.
std::optional<long double> readDate(std::string_view date, std::string_view time, Reading reading);
std::optional<long double> readTime(std::string_view text);

// A plain number is not a date, unless it spells one like 20240227.
bool isDate(std::string_view text);
bool isYear(std::string_view digits);

// Probably a date, though perhaps in a spelling that readDate does not know.
bool resemblesDate(std::string_view text);

}  // namespace trading::cli
