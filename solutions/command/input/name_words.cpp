// What the words in a column's name say of a counter: its unit, and whether it runs backwards.
#include "input/values.hpp"

namespace trading::cli {
namespace {

// In lower case. "Week No.", "week_no" and "WeekNo" have the same two. A digit or a sign, as in
// "FY24" and "Day %", is a word too.
std::vector<std::string> wordsOf(std::string_view name) {
  std::vector<std::string> words;
  char previous = ' ';
  for (const char c : name.substr(0, longestName)) {
    const bool isInnerCapital = c != lower(c) && previous == lower(previous);
    if (!isLetter(c) || !isLetter(previous) || isInnerCapital) words.emplace_back();
    if (std::string_view(" _-./*<>#()").find(c) == name.npos) words.back() += lower(c);
    previous = c;
  }
  std::erase(words, "");
  return words;
}

Unit unitOfWord(std::string_view word, Unit before) {
  using enum Unit;
  if (word == "yr" || word == "fy") return year;
  if (word == "qtr") return quarter;
  if (word == "mo" || word == "mth" || word == "mnth") return month;
  if (word == "wk") return week;
  if (word == "weekday") return day;
  if (word == "hr") return hour;
  // Elsewhere these are a quantity, Monday, a minimum and a security.
  if (word == "q" && before == year) return quarter;
  if (word == "mon" && before == year) return month;
  if (word == "min" && before == hour) return minute;
  if (word == "sec" && before == minute) return second;
  return static_cast<Unit>(std::ranges::find(unitNames, word) - unitNames);
}

}  // namespace

Unit unitNamed(std::string_view name, Unit before) {
  constexpr std::string_view filler[] = {"no",  "nr",     "num",      "number", "of",
                                         "the", "fiscal", "calendar", "trading"};
  Unit first = Unit::unknown;  // "Day of Week" counts days
  for (const std::string& word : wordsOf(name)) {
    if (isAnyOf(word, filler)) continue;
    const Unit unit = unitOfWord(word, before);
    if (unit == Unit::unknown) return unit;
    if (first == Unit::unknown) first = unit;
  }
  return first;
}

bool countsBack(std::string_view name) {
  return std::ranges::any_of(wordsOf(name), [](const std::string& word) {
    return word == "ago" || word == "back" || word.ends_with("sago");  // as "daysago" does
  });
}

}  // namespace trading::cli
