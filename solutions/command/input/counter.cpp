// One label of a counter: "3", "Day 3", "Q3", "Wed" or "March".
#include "input/values.hpp"

namespace trading::cli {
namespace {

std::optional<Count> readName(std::string_view label) {
  if (label.ends_with('.')) label.remove_suffix(1);  // "Jan."
  if (const int weekday = weekdayNamed(label)) return Count{Count::weekday, "", weekday};
  if (const int month = monthNamed(label)) return Count{Count::month, "", month};
  return std::nullopt;
}

std::optional<Count> readWordAndNumber(std::string_view label) {
  const std::string_view word = takeWhile(label, isPartOfAWord);
  takeWhile(label, [](char c) { return c == ' ' || c == '_' || c == '#'; });
  const bool isMoney = startsWithCurrency(label) || !isAscii(label.back());  // "$3" or "3 €"
  if (isMoney) return std::nullopt;
  const std::optional<Decimal> number = parseNumber(label);
  if (!number || number->exponent < 0) return std::nullopt;
  const long double value = number->value();
  if (std::abs(value) >= earliestUnixTime) return std::nullopt;
  return Count{Count::number, word, static_cast<std::int64_t>(value)};
}

}  // namespace

std::optional<Count> readCount(std::string_view label) {
  return hasDigit(label) ? readWordAndNumber(label) : readName(label);
}

bool countsUp(const std::vector<std::string_view>& cells) {
  return cells.size() > 1 && std::ranges::all_of(cells, isWhole) &&
         std::ranges::adjacent_find(cells, std::greater_equal(), valueOf) == cells.end();
}

bool isPlainCount(std::string_view label) {
  const std::optional<Count> count = readCount(label);
  return count && count->value < smallestPackedDate && monthNamed(count->word) == 0;
}

}  // namespace trading::cli
