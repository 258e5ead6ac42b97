// One date or time as people write it.
#include <array>
#include <charconv>
#include <chrono>

#include "input/values.hpp"

namespace trading::cli {
namespace {

constexpr std::size_t mostDigitsOfAnInt = 9;
constexpr int firstShortYear = 69;  // as in POSIX: 69 is 1969, and 68 is 2068
constexpr std::size_t compactDateSize = std::size("20240227") - 1;

struct Part {
  int value;
  std::size_t digits;  // 0 for a month's name
};

struct Parts {
  std::array<Part, 3> of{};
  std::size_t count = 0;
  Time time;
  bool timeComesEarly = false;  // before the second part
};

int toInt(std::string_view digits) {
  int value = 0;
  std::from_chars(digits.data(), digits.data() + std::min(digits.size(), mostDigitsOfAnInt), value);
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

// Takes the blanks and the next word, but leaves a month's name, which belongs to the date.
std::string_view takeWordAfterTime(std::string_view& text) {
  while (takeSpace(text)) continue;
  std::string_view rest = text;
  const std::string_view word = takeWhile(rest, isLetter);
  if (monthNamed(word) != 0) return "";
  text = rest;
  return word;
}

// What follows the hour in "4:30", "4:30:15.5 PM", "16:30 Mon" or "16:30 GMT+01:00".
std::optional<Time> takeTime(std::string_view& text, int hour) {
  const int minute = toInt(takeWhile(text, isDigit));
  long double seconds = take(text, ":") ? toInt(takeWhile(text, isDigit)) : 0;
  if (hour > (minute + seconds == 0 ? 24 : 23) || minute > 59 || seconds > 60) return std::nullopt;
  if (take(text, ".")) {
    const std::string_view fraction = takeWhile(text, isDigit).substr(0, mostDigitsOfAnInt);
    seconds += toInt(fraction) / std::pow(10.0, fraction.size());
  }
  std::string_view zoneName;
  for (auto word = takeWordAfterTime(text); !word.empty(); word = takeWordAfterTime(text)) {
    const bool isAm = zoneName.empty() && findName(word, {"am", "a"}) != 0;  // not "Uhr am"
    const bool isPm = findName(word, {"pm", "p"}) != 0;
    if (isAm && hour == 12) hour = 0;
    if (isPm && hour < 12) hour += 12;
    if (isAm || isPm || weekdayNamed(word) != 0) continue;
    zoneName = {zoneName.empty() ? word.data() : zoneName.data(), text.data()};
  }
  const bool hasOffset = text.size() > 1 && (text[0] == '+' || text[0] == '-') && isDigit(text[1]);
  if (hasOffset) {
    const bool ahead = text[0] == '+';
    text.remove_prefix(1);
    const std::string_view digits = takeWhile(text, isDigit);
    int minutes = digits.size() > 2 ? toInt(digits.substr(2, 2)) : 0;
    if (take(text, ":")) minutes = toInt(takeWhile(text, isDigit).substr(0, 2));
    if (toInt(digits.substr(0, 2)) > 23 || minutes > 59) return std::nullopt;
    seconds += (ahead ? -60 : 60) * (60 * toInt(digits.substr(0, 2)) + minutes);
    zoneName = "";
  }
  return Time{3600.0L * hour + 60.0L * minute + seconds, zoneName};
}

// What may stand between two parts of a date. A comma needs a space, or "1,2,2024" would be one.
bool takeGap(std::string_view& text) {
  if (take(text, ",")) return takeSpace(text);
  return takeSpace(text) || takeAny(text, "-", "/", ".");
}

std::optional<Parts> splitDate(std::string_view text) {
  Parts parts;
  const auto add = [&](int value, std::size_t digits) {
    if (parts.count < parts.of.size()) parts.of[parts.count] = {value, digits};
    ++parts.count;
  };
  while (!text.empty()) {
    if (const std::string_view digits = takeWhile(text, isDigit); !digits.empty()) {
      if (take(text, ":")) {
        const std::optional<Time> time = takeTime(text, toInt(digits));
        if (!time) return std::nullopt;
        parts.time = *time;
        parts.timeComesEarly = parts.count < 2;
      } else if (digits.size() == compactDateSize) {
        add(toInt(digits.substr(0, 4)), 4);
        add(toInt(digits.substr(4, 2)), 2);
        add(toInt(digits.substr(6, 2)), 2);
      } else {
        add(toInt(digits), digits.size());
      }
    } else if (const std::string_view word = takeWhile(text, isLetter); !word.empty()) {
      if (const int month = monthNamed(word); month != 0) {
        add(month, 0);
      } else if (weekdayNamed(word) == 0 &&
                 findName(word, {"t", "z", "st", "nd", "rd", "th", "at"}) == 0) {
        return std::nullopt;
      }
    } else if (!takeGap(text)) {
      return std::nullopt;
    }
  }
  // In "16:00 Okt 12 2024", the month has passed for a zone, and the day must not pass for it.
  const bool isMonthAndYear = parts.count == 2 && !parts.timeComesEarly;
  return isMonthAndYear || parts.count == 3 ? std::optional(parts) : std::nullopt;
}

std::optional<long double> momentOf(Part year, Part month, Part day, const Parts& parts) {
  const bool shortYear = year.digits == 2 && parts.count == 3;
  if ((year.digits != 4 && !shortYear) || month.digits > 2 || day.digits == 0 || day.digits > 2) {
    return std::nullopt;
  }
  if (shortYear) year.value += year.value < firstShortYear ? 2000 : 1900;
  const auto date = std::chrono::year(year.value) / month.value / day.value;
  if (!date.ok()) return std::nullopt;
  return secondsInADay * std::chrono::sys_days(date).time_since_epoch().count() +
         parts.time.seconds;
}

std::optional<long double> momentOf(const Parts& parts, Reading reading) {
  const auto [a, b, c] = parts.of;
  if (reading == yearFirst) return momentOf(a, b, parts.count == 2 ? Part{1, 1} : c, parts);
  if (parts.count == 2) return momentOf(b, a, {1, 1}, parts);
  return reading == dayFirst ? momentOf(c, b, a, parts) : momentOf(c, a, b, parts);
}

}  // namespace

int monthNamed(std::string_view word) {
  return findName(word, {"january", "february", "march", "april", "may", "june", "july", "august",
                         "september", "october", "november", "december"});
}

int weekdayNamed(std::string_view word) {
  return findName(word,
                  {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"});
}

std::optional<Time> readDate(std::string_view date, std::string_view time, Reading reading) {
  const auto number = parseNumber(date);
  std::optional<Time> beside = readTime(time);
  if (!beside || number.has_value() != (reading == plainNumber)) return std::nullopt;
  if (number) {
    beside->seconds += secondsInADay * number->value();
    return beside;
  }
  const std::optional<Parts> parts = splitDate(date);
  if (!parts) return std::nullopt;
  const std::optional<long double> moment = momentOf(*parts, reading);
  if (!moment) return std::nullopt;
  return Time{*moment + beside->seconds,
              beside->zoneName.empty() ? parts->time.zoneName : beside->zoneName,
              std::ranges::count(parts->of, 4U, &Part::digits) == 0};
}

std::optional<Time> readTime(std::string_view text) {
  if (isMissing(text)) return Time{};
  const int hour = toInt(takeWhile(text, isDigit));
  // A time without colons, such as "093000", need only keep its order and stay within its day.
  constexpr int midnight = 24'00'00;
  if (text.empty() && hour <= midnight) return Time{secondsInADay * hour / (midnight + 1)};
  const auto time = take(text, ":") ? takeTime(text, hour) : std::nullopt;
  return text.empty() ? time : std::nullopt;
}

bool isYear(std::string_view digits) {
  return digits.size() == 4 && (digits.starts_with("19") || digits.starts_with("20"));
}

bool hasYearBesidePoint(std::string_view number) {
  const std::size_t point = number.find('.');
  return isYear(number.substr(0, point)) || isYear(number.substr(point + 1));
}

bool isDate(std::string_view text) {
  const bool compact = isYear(text.substr(0, 4)) && std::ranges::all_of(text, isDigit);
  const std::optional<Parts> parts = compact || !isNumber(text) ? splitDate(text) : std::nullopt;
  return parts && (momentOf(*parts, yearFirst) || momentOf(*parts, dayFirst) ||
                   momentOf(*parts, monthFirst));
}

bool isDateLike(std::string_view text) {
  const std::string_view beforeAnyUnit = text.substr(0, text.find_last_of(decimalDigits) + 1);
  return isDate(text) || (hasDigit(text) && !isNumber(beforeAnyUnit) && !isPlainCount(text));
}

}  // namespace trading::cli
