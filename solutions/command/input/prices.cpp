// Reads a column of numbers as 32-bit prices with one number of decimals.
#include <cstdlib>

#include <trading/validated.hpp>

#include "input/stages.hpp"

namespace trading::cli {
namespace {

constexpr int maxDecimals = 30;  // keeps 1e-9999 from printing pages of zeros

// The first price that can be read only one way decides for all; failing that, the other columns
// do.
char chooseDecimalMark(const Cells& cells) {
  std::optional<std::string_view> doubtful;
  bool hasPointsThroughout = true;
  for (const std::string_view cell : cells.prices) {
    hasPointsThroughout = hasPointsThroughout && cell.find('.') != std::string_view::npos;
    if (isWhole(cell)) continue;
    if (const char mark = onlyMarkOf(cell)) return mark;
    if (!doubtful && isNumber(cell)) doubtful = cell;
  }
  if (cells.marksNearby.size() == 1) return *cells.marksNearby.begin();
  if (!doubtful || (hasPointsThroughout && cells.separator != ';')) return '.';
  throw ParseError{
      *doubtful,
      "may have decimals or thousands; say which with --decimal-mark . or --decimal-mark ,"};
}

// Some exports write -1, or nines such as -999 or -99.99, for a day without trading.
bool isNegativeMarker(Decimal number) {
  if (number.digits >= 0) return false;  // for speed
  const bool isNines = number.exponent <= 0 && number.value() < -1 &&
                       std::to_string(number.digits).find_first_not_of("-9") == std::string::npos;
  return isNines || number == Decimal{.digits = -1};
}

[[noreturn]] void refuseMarker(std::string_view cell, const std::string& marker) {
  throw ParseError{cell, "may mark a day without trading; say --missing " + marker +
                             " if it does, or --missing none if it is a price"};
}

std::string whyItIsNoNumber(std::string_view cell, char mark, bool isInTable) {
  std::string cause = "is not a number";
  if (isNumber(cell)) return cause + " with the decimal mark \"" + mark + "\"; see --decimal-mark";
  std::string joined(cell);
  std::erase(joined, ' ');
  if (isNumber(joined)) return cause + ", as it has a space inside; remove that if it is one price";
  if (!hasDigit(cell)) cause += "; if it marks a day without trading, name it with --missing";
  if (isInTable) cause += "; if the price is in another column, see --column";
  return cause;
}

// number * 10^decimals, rounded half away from zero, if that fits a Price.
std::optional<Price> scaled(Decimal number, int decimals) {
  constexpr std::int64_t tooLarge = std::int64_t{1} << 32;
  std::int64_t size = std::abs(number.digits);
  int shift = number.exponent + decimals;
  for (; shift > 0 && size < tooLarge; --shift) size *= 10;
  for (; shift < -1 && size != 0; ++shift) size /= 10;  // 1e-99999999 ends soon
  if (shift == -1) size = (size + 5) / 10;
  const std::int64_t price = number.digits < 0 ? -size : size;
  return std::in_range<Price>(price) ? std::optional(static_cast<Price>(price)) : std::nullopt;
}

ParsedPrices readNumbers(const Cells& cells, char mark, bool strict) {
  const bool mayHaveMarkers =
      cells.separator != 0 && std::ranges::count(cells.missing, "none") == 0;
  // Others write 0. But 0 is one of the kata's prices, so it takes a calendar to cast doubt on it.
  const bool mayZeroBeAMarker = mayHaveMarkers && cells.isDated && !strict;
  std::vector<Decimal> numbers;
  numbers.reserve(cells.prices.size());
  int needed = 0;
  int fitting = maxDecimals;
  for (const std::string_view cell : cells.prices) {
    const std::optional<Decimal> number = parseNumber(cell, mark);
    if (!number) throw ParseError{cell, whyItIsNoNumber(cell, mark, cells.separator != 0)};
    if (mayHaveMarkers && isNegativeMarker(*number)) refuseMarker(cell, printable(cell));
    if (mayZeroBeAMarker && number->digits == 0) refuseMarker(cell, "0");
    while (!scaled(*number, fitting)) {
      if (--fitting < 0) throw ParseError{cell, "is too large for a 32-bit price"};
    }
    const int decimals = number->cutShort ? maxDecimals + 1 : -number->exponent;
    if (strict && decimals > 0)
      throw ParseError{cell, "is not a whole number, which --strict asks for"};
    needed = std::max(needed, decimals);
    numbers.push_back(*number);
  }

  ParsedPrices series;
  series.decimals = std::min(needed, fitting);
  series.prices.resize(numbers.size());
  std::ranges::transform(numbers, series.prices.begin(), [&](Decimal number) {
    return scaled(number, series.decimals).value_or(0);
  });
  if (needed > fitting)
    series.notes.push_back("prices are rounded to " + std::to_string(fitting) +
                           " decimals to fit 32 bits");
  while (series.decimals > 0 &&
         std::ranges::all_of(series.prices, [](Price price) { return price % 10 == 0; })) {
    for (Price& price : series.prices) price /= 10;
    --series.decimals;
  }
  return series;
}

void requireKatasBounds(const Cells& cells, Prices prices) {
  constexpr Limits kata;
  for (std::size_t day = 0; day < prices.size(); ++day) {
    if (day < kata.maxDays && prices[day] >= kata.minPrice && prices[day] <= kata.maxPrice)
      continue;
    throw ParseError{cells.prices[day],
                     "is refused by --strict: day " + std::to_string(day) +
                         ": the kata allows 30,000 days, and prices from 0 to 10,000"};
  }
}

}  // namespace

ParsedPrices readPrices(const Cells& cells, const InputOptions& options) {
  const char mark = options.decimalMark != 0 ? options.decimalMark : chooseDecimalMark(cells);
  ParsedPrices series = readNumbers(cells, mark, options.strict);
  if (options.strict) requireKatasBounds(cells, series.prices);
  return series;
}

}  // namespace trading::cli
