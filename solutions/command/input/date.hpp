// One date as people write it.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace trading::cli {

// Where a cell falls in time under each way to read it: year first, day first, month first, and as
// a plain number. Good only for comparing two cells under the same reading.
using Readings = std::array<std::optional<long double>, 4>;
Readings readDate(std::string_view text);

// A plain number is not a date, unless it spells one like 20240227.
bool isDate(std::string_view text);

// Probably a date, though perhaps in a spelling that readDate does not know.
bool resemblesDate(std::string_view text);

}  // namespace trading::cli
