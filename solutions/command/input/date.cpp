#include "input/date.hpp"

#include <charconv>
#include <chrono>
#include <cmath>
#include <initializer_list>

#include "input/number.hpp"
#include "input/text.hpp"

namespace trading::cli {
namespace {

struct Part {
  int value;
  std::size_t digits;  // 0 for a month's name
};

struct Parts {
  std::array<Part, 3> of{};
  std::size_t count = 0;
  std::optional<long double> seconds;
};

int valueOf(std::string_view digits) {
  int value = 0;
  std::from_chars(digits.data(), digits.data() + std::min<std::size_t>(digits.size(), 9), value);
  return value;
}

// The place, from 1, of the name that `word` spells or shortens to three letters or more; else 0.
int findName(std::string_view word, std::initializer_list<std::string_view> names) {
  const auto* found = std::ranges::find_if(names, [&](std::string_view name) {
    return word.size() >= std::min<std::size_t>(3, name.size()) &&
           std::ranges::equal(word, name.substr(0, word.size()), {}, lower);
  });
  return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

// What follows the hour in "4:30", "4:30:15.5 PM" or "16:30 GMT+01:00", as seconds in UTC.
long double takeTime(std::string_view& text, int hour) {
  long double seconds = 60.0L * valueOf(takeWhile(text, isDigit));
  if (take(text, ":")) seconds += valueOf(takeWhile(text, isDigit));
  if (take(text, ".")) {
    const std::string_view fraction = takeWhile(text, isDigit).substr(0, 9);
    seconds += valueOf(fraction) / std::pow(10.0, fraction.size());
  }
  takeWhile(text, isBlank);
  take(text, "\u202F");
  const int half = findName(takeWhile(text, isLetter), {"am", "pm"});
  if (half != 0) hour = hour % 12 + (half - 1) * 12;
  takeWhile(text, [](char c) { return isBlank(c) || isLetter(c); });  // a time zone's name
  if (const bool ahead = take(text, "+"); ahead || take(text, "-")) {
    const std::string_view digits = takeWhile(text, isDigit);
    int minutes = digits.size() > 2 ? valueOf(digits.substr(2, 2)) : 0;
    if (take(text, ":")) minutes = valueOf(takeWhile(text, isDigit).substr(0, 2));
    seconds += (ahead ? -60 : 60) * (60 * valueOf(digits.substr(0, 2)) + minutes);
  }
  return 3600.0L * hour + seconds;
}

std::optional<Parts> splitDate(std::string_view text) {
  Parts parts;
  const auto add = [&](int value, std::size_t digits) {
    if (parts.count < parts.of.size()) parts.of[parts.count] = {value, digits};
    ++parts.count;
  };
  while (!text.empty() && parts.count <= parts.of.size()) {
    if (const std::string_view digits = takeWhile(text, isDigit); !digits.empty()) {
      if (take(text, ":")) {
        parts.seconds = takeTime(text, valueOf(digits));
      } else if (digits.size() == 8 && parts.count == 0) {
        add(valueOf(digits.substr(0, 4)), 4);
        add(valueOf(digits.substr(4, 2)), 2);
        add(valueOf(digits.substr(6, 2)), 2);
      } else {
        add(valueOf(digits), digits.size());
      }
    } else if (const std::string_view word = takeWhile(text, isLetter); !word.empty()) {
      const int month =
          findName(word, {"january", "february", "march", "april", "may", "june", "july", "august",
                          "september", "october", "november", "december"});
      if (month != 0) {
        add(month, 0);
      } else if (findName(word, {"t", "z", "st", "nd", "rd", "th", "at", "monday", "tuesday",
                                 "wednesday", "thursday", "friday", "saturday", "sunday"}) == 0) {
        return std::nullopt;
      }
    } else if (!take(text, ", ") && takeWhile(text, [](char c) {
                                      return c == ' ' || c == '-' || c == '/' || c == '.';
                                    }).empty()) {
      return std::nullopt;
    }
  }
  return parts.count == 2 || parts.count == 3 ? std::optional(parts) : std::nullopt;
}

std::optional<long double> momentOf(Part year, Part month, Part day, const Parts& parts) {
  const bool shortYear = year.digits == 2 && parts.count == 3;
  if ((year.digits != 4 && !shortYear) || month.digits > 2 || day.digits == 0 || day.digits > 2) {
    return std::nullopt;
  }
  if (shortYear) year.value += year.value < 69 ? 2000 : 1900;
  const auto date = std::chrono::year(year.value) / month.value / day.value;
  if (!date.ok()) return std::nullopt;
  return 86'400.0L * std::chrono::sys_days(date).time_since_epoch().count() +
         parts.seconds.value_or(0);
}

Readings readCalendarDate(std::string_view text) {
  const std::optional<Parts> parts = splitDate(text);
  if (!parts) return {};
  const auto [a, b, c] = parts->of;
  constexpr Part first{1, 1};
  if (parts->count == 2) return {momentOf(a, b, first, *parts), {}, momentOf(b, a, first, *parts)};
  return {momentOf(a, b, c, *parts), momentOf(c, b, a, *parts), momentOf(c, a, b, *parts)};
}

bool isYear(std::string_view digits) {
  return digits.size() == 4 && (digits.starts_with("19") || digits.starts_with("20"));
}

}  // namespace

Readings readDate(std::string_view text) {
  const std::optional<Decimal> number = parseNumber(text);
  if (!number) return readCalendarDate(text);
  const long double power = number->exponent == 0 ? 1 : std::pow(10.0L, number->exponent);
  return {std::nullopt, std::nullopt, std::nullopt, number->digits * power};
}

bool isDate(std::string_view text) {
  const bool compact =
      text.size() == 8 && std::ranges::all_of(text, isDigit) && isYear(text.substr(0, 4));
  return (compact || !isNumber(text)) && readCalendarDate(text) != Readings{};
}

bool resemblesDate(std::string_view text) {
  if (text.size() > 32 || isNumber(text)) return false;
  if (splitDate(text)) return true;
  while (!text.empty()) {
    takeWhile(text, [](char c) { return !isDigit(c); });
    if (isYear(takeWhile(text, isDigit))) return true;
  }
  return false;
}

}  // namespace trading::cli
