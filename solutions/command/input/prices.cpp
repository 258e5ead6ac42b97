// Reads a column of numbers as 32-bit prices with one number of decimals.
#include <cstdlib>

#include <trading/validated.hpp>

#include "input/stages.hpp"

namespace trading::cli {
namespace {

constexpr int maxDecimals = 30;  // keeps 1e-9999 from printing pages of zeros

// The first price that can be read only one way decides for all; failing that, the other columns
// do.
char chooseDecimalMark(Cells& cells) {
  std::optional<std::string_view> doubtful;
  bool pointIsLikely = cells.separator != ';';
  for (const std::string_view cell : cells.prices) {
    if (std::ranges::none_of(cell, [](char c) { return c == '.' || c == ','; })) continue;
    if (const char mark = onlyMarkOf(cell)) return mark;
    if (!isNumber(cell)) continue;
    pointIsLikely = pointIsLikely && cell.find(',') == std::string_view::npos;
    if (!doubtful) doubtful = cell;
  }
  if (!doubtful) return '.';
  if (cells.marksNearby.size() == 1) return *cells.marksNearby.begin();
  const std::string advice = "; say which with --decimal-mark . or --decimal-mark ,";
  if (!pointIsLikely) throw ParseError{*doubtful, "may have decimals or thousands" + advice};
  cells.warnings.push_back(
      {*doubtful, "is taken to have decimals, but may have thousands" + advice});
  return '.';
}

std::string whyItIsNoNumber(std::string_view cell, char mark, bool isInTable) {
  std::string cause = "is not a number";
  if (isNumber(cell)) return cause + " with the decimal mark \"" + mark + "\"; see --decimal-mark";
  if (!hasDigit(cell)) cause += "; if it marks a day without trading, name it with --missing";
  if (isInTable) cause += "; if the price is in another column, see --column";
  return cause;
}

// number * 10^decimals, rounded half away from zero, if that fits a Price.
std::optional<Price> scaled(Decimal number, int decimals) {
  constexpr std::int64_t tooLarge = std::int64_t{1} << 32;
  std::int64_t size = std::abs(number.digits);
  int shift = number.exponent + decimals;
  for (; shift > 0 && size != 0 && size < tooLarge; --shift) size *= 10;
  for (; shift < -1 && size != 0; ++shift) size /= 10;
  if (shift == -1) size = (size + 5) / 10;
  const std::int64_t price = number.digits < 0 ? -size : size;
  return std::in_range<Price>(price) ? std::optional(static_cast<Price>(price)) : std::nullopt;
}

ParsedPrices readNumbers(const Cells& cells, char mark, bool wholeOnly) {
  std::vector<Decimal> numbers;
  numbers.reserve(cells.prices.size());
  int needed = 0;
  int fitting = maxDecimals;
  for (const std::string_view cell : cells.prices) {
    const std::optional<Decimal> number = parseNumber(cell, mark);
    if (!number) throw ParseError{cell, whyItIsNoNumber(cell, mark, cells.separator != 0)};
    while (!scaled(*number, fitting)) {
      if (--fitting < 0) throw ParseError{cell, "is too large for a 32-bit price"};
    }
    const int decimals = number->cutShort ? maxDecimals + 1 : -number->exponent;
    if (wholeOnly && decimals > 0)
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

Warning warningOfZeros(std::string_view first, std::size_t count) {
  return {first, "is taken as a price of zero (" + std::to_string(count) +
                     " in all); if that marks a day without trading, say --missing 0"};
}

ParsedPrices readPrices(Cells& cells, const InputOptions& options) {
  const char mark = options.decimalMark != 0 ? options.decimalMark : chooseDecimalMark(cells);
  ParsedPrices series = readNumbers(cells, mark, options.strict);
  if (options.strict) requireKatasBounds(cells, series.prices);
  const auto zero = std::ranges::find(series.prices, 0);
  if (cells.isColumn && zero != series.prices.end()) {
    cells.warnings.push_back(warningOfZeros(cells.prices[zero - series.prices.begin()],
                                            std::ranges::count(series.prices, 0)));
  }
  return series;
}

}  // namespace trading::cli
