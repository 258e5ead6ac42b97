#include "input/label_forms.hpp"

#include "input/values.hpp"

namespace trading::cli {
namespace {

bool isPunctuation(char c) { return !isDigit(c) && !isPartOfAWord(c); }

// The next number or word, or nothing at the end.
std::string_view takePart(std::string_view& text) {
  takeWhile(text, isPunctuation);
  const std::string_view digits = takeWhile(text, isDigit);
  return digits.empty() ? takeWhile(text, isPartOfAWord) : digits;
}

// Takes the longest start that is a name: the "Tues" of "Tues5", and the "Fri" of "Frim5".
bool takeName(std::string_view& text, int (*named)(std::string_view)) {
  constexpr std::size_t longestName = std::size("Wednesday") - 1;
  for (std::size_t size = std::min(text.size(), longestName); size > 0; --size) {
    if (named(text.substr(0, size)) == 0) continue;
    text.remove_prefix(size);
    return true;
  }
  return false;
}

// One letter may be a key beside the separator's. More are the words of a sentence.
bool hasWords(std::string_view text) { return std::ranges::count_if(text, isLetter) > 1; }

bool isOnlyPunctuation(std::string_view text) { return std::ranges::all_of(text, isPunctuation); }

std::size_t digitsAtTheEnd(std::string_view text) {
  return std::find_if_not(text.rbegin(), text.rend(), isDigit) - text.rbegin();
}

}  // namespace

LabelForms::LabelForms(const std::vector<std::string_view>& cells, bool areLabels) : cells_(cells) {
  std::erase_if(cells_, isOnlyPunctuation);
  const auto startsLikeTheFirst = [&](std::string_view cell) {
    return after(cells_[0], cell).has_value();
  };
  takesAnyWord_ = areLabels && !std::ranges::all_of(cells_, startsLikeTheFirst);
}

bool LabelForms::takeAlike(std::string_view& text, std::string_view part) const {
  takeWhile(text, isPunctuation);
  if (isDigit(part[0])) return !takeWhile(text, isDigit).empty();
  if (takesAnyWord_) return !takeWhile(text, isPartOfAWord).empty();
  if (weekdayNamed(part) != 0) return takeName(text, weekdayNamed);
  if (monthNamed(part) != 0) return takeName(text, monthNamed);
  if (!std::ranges::equal(text.substr(0, part.size()), part, {}, lower, lower)) return false;
  text.remove_prefix(part.size());
  return true;
}

std::optional<std::string_view> LabelForms::after(std::string_view cell,
                                                  std::string_view text) const {
  for (std::string_view part = takePart(cell); !part.empty(); part = takePart(cell)) {
    if (!takeAlike(text, part)) return std::nullopt;
  }
  return text;
}

bool LabelForms::isLike(std::string_view text) const {
  return std::ranges::any_of(cells_, [&](std::string_view cell) {
    const std::optional<std::string_view> rest = after(cell, text);
    return rest && isOnlyPunctuation(*rest);
  });
}

bool LabelForms::startsLike(std::string_view text) const {
  return std::ranges::any_of(cells_,
                             [&](std::string_view cell) { return after(cell, text).has_value(); });
}

bool LabelForms::goesOnToANumber(std::string_view text) const {
  if (isLike(text)) return false;  // some dates may have a time, and others none
  return std::ranges::any_of(cells_, [&](std::string_view cell) {
    const std::string_view rest = after(cell, text).value_or("");
    return hasDigit(rest) && !hasWords(rest.substr(0, rest.find_first_of(decimalDigits)));
  });
}

bool LabelForms::followsANumber(std::string_view text) const {
  constexpr std::size_t longestPriceAndGap = 30;  // keeps a very long line quick
  for (std::size_t size = 1; size < std::min(text.size(), longestPriceAndGap); ++size) {
    const std::string_view start = text.substr(0, size);
    if (hasDigit(start) && !hasWords(start) && isLike(text.substr(size))) return true;
  }
  return false;
}

bool LabelForms::isADateAlone(std::string_view text) const {
  constexpr std::size_t digitsOfADay = 2;  // "Mar 9" is followed by "Mar 10"
  return isLike(text) && std::ranges::any_of(cells_, [&](std::string_view cell) {
           return !isPlainCount(cell) &&
                  digitsAtTheEnd(text) <= std::max(digitsAtTheEnd(cell), digitsOfADay);
         });
}

}  // namespace trading::cli
