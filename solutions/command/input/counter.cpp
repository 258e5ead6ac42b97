// One label of a counter: "3", "Day 3", "Q3", "Wed" or "March".
#include <charconv>

#include "input/values.hpp"

namespace trading::cli {

std::optional<Count> readCount(std::string_view label) {
  const std::string_view name = label.substr(0, label.size() - label.ends_with('.'));  // "Jan."
  if (const int weekday = weekdayNamed(name)) return Count{Count::weekday, "", weekday};
  if (const int month = monthNamed(name)) return Count{Count::month, "", month};

  const auto isPartOfAWord = [](char c) { return isLetter(c) || !isAscii(c); };
  Count count{Count::number, takeWhile(label, isPartOfAWord)};
  takeWhile(label, [](char c) { return c == ' ' || c == '_' || c == '#'; });
  const char* const end = label.data() + label.size();
  const auto [stop, error] = std::from_chars(label.data(), end, count.value);
  if (error != std::errc() || stop != end || count.value >= earliestUnixTime) return std::nullopt;
  return count;
}

bool isPlainCount(std::string_view label) {
  const std::optional<Count> count = readCount(label);
  return count && count->value < smallestPackedDate && monthNamed(count->word) == 0;
}

}  // namespace trading::cli
