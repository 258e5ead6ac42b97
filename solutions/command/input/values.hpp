// What one cell may hold: a number, a mark for a missing price, a date, a count or a column's
// name.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "input/input.hpp"
#include "input/text.hpp"

namespace trading::cli {

// Numbers, read exactly: number.cpp.

// digits * 10^exponent, with no zero at the end of `digits`.
struct Decimal {
  std::int64_t digits = 0;
  int exponent = 0;
  bool cutShort = false;  // there were more than 18 digits, and not all the rest were zero

  bool operator==(const Decimal&) const = default;
  long double value() const {
    constexpr int largestExponent = 99;  // far past any price or date, and still finite
    return static_cast<long double>(digits) *
           std::pow(10.0, std::clamp(exponent, -largestExponent, largestExponent));
  }
};

std::optional<Decimal> parseNumber(std::string_view text, char decimalMark);

// With whichever decimal mark makes it a number, the point first.
inline std::optional<Decimal> parseNumber(std::string_view text) {
  const std::optional<Decimal> byPoint = parseNumber(text, '.');
  return byPoint ? byPoint : parseNumber(text, ',');
}

inline bool isNumber(std::string_view text) { return parseNumber(text).has_value(); }

inline bool isWhole(std::string_view number) {
  return std::ranges::none_of(number, [](char c) { return c == '.' || c == ','; });
}

// As "7.5", "7.0" and "1e-05" have.
inline bool hasDecimals(std::string_view text) {
  const std::optional<Decimal> number = parseNumber(text);
  return number && (!isWhole(text) || number->exponent < 0);
}

inline long double valueOf(std::string_view text) {
  return parseNumber(text).value_or(Decimal{}).value();
}

// The decimal mark that `text` must have to be a number, or 0 if it leaves that open.
inline char onlyMarkOf(std::string_view text) {
  const bool byPoint = parseNumber(text, '.').has_value();
  return byPoint == parseNumber(text, ',').has_value() ? '\0' : byPoint ? '.' : ',';
}

bool isMissing(std::string_view text, const MissingMarks& marks = {});
bool startsWithZeros(std::string_view text);  // as "050" does
bool startsWithCurrency(std::string_view text);

// Dates and times: date.cpp.

enum Reading : std::uint8_t { yearFirst, dayFirst, monthFirst, plainNumber };

constexpr long double secondsInADay = 86'400;

struct Time {
  long double seconds = 0;      // a numeric offset is counted in, and a zone's name is not
  std::string_view zoneName{};  // as in "16:00 EST", if no offset follows it
  bool lacksCentury = false;
};

// Where a date and the time beside it fall. Good only for comparing under the same reading.
std::optional<Time> readDate(std::string_view date, std::string_view time, Reading reading);
std::optional<Time> readTime(std::string_view text);

// A plain number is not a date, unless it spells one like 20240227.
bool isDate(std::string_view text);
bool isDateLike(std::string_view text);  // also "9-Okt-24" and "Mar 5", but not "Day 3" or "12.30K"
bool isYear(std::string_view digits);
bool hasYearBesidePoint(std::string_view number);  // as "12.2023" has

// From 1 for January or Monday, or 0 if it is not the English name, whole or shortened.
int monthNamed(std::string_view word);
int weekdayNamed(std::string_view word);

// A plain number below the first is too short to be a date, and from the second on, which is in
// 1973, it is taken for a Unix time.
constexpr std::int64_t smallestPackedDate = 1000;
constexpr std::int64_t earliestUnixTime = 100'000'000;

// What data holds and a title or a header does not.
inline bool isValue(std::string_view cell) { return isNumber(cell) || isDate(cell); }

// Counters, which label rows without a date: counter.cpp.

struct Count {
  enum Kind : std::uint8_t { number, weekday, month };
  Kind kind;
  std::string_view word;  // the "Day" of "Day 3"
  std::int64_t value = 0;
};
std::optional<Count> readCount(std::string_view label);

// A count that is no date as well, as "Mar 5" and 45292 may be.
bool isPlainCount(std::string_view label);
bool countsUp(const std::vector<std::string_view>& cells);  // in plain whole numbers

// The names of columns.

constexpr std::size_t longestName = 256;  // a whole line may be taken for one, and be very long

// "Adj Close", "adj_close" and "<ADJCLOSE>" are one name.
inline std::string normalizeHeader(std::string_view name) {
  std::string kept;
  for (const char c : name.substr(0, longestName)) {
    if (std::string_view(" _-./*<>\"\n").find(c) == std::string_view::npos) kept += lower(c);
  }
  return kept.empty() ? std::string(name) : kept;
}

constexpr std::string_view priceNames[] = {"close", "closelast",  "adjclose",     "price",
                                           "last",  "closeprice", "closingprice", "prices"};
constexpr std::string_view dateNames[] = {"date", "time", "timestamp"};
constexpr std::string_view numberedDateNames[] = {"year", "datetime", "epoch",
                                                  "unix", "unixtime", "unixtimestamp"};
constexpr std::string_view quoteNames[] = {"open", "high", "low", "bid", "ask"};
constexpr std::string_view quantityNames[] = {"volume", "vol", "shares", "qty", "quantity"};
constexpr std::string_view securityNames[] = {"stock",      "name",    "company", "security",
                                              "instrument", "product", "code",    "asset",
                                              "coin",       "fund",    "pair",    "commodity"};

// The units of time, longest first.
enum class Unit : std::uint8_t { year, quarter, month, week, day, hour, minute, second, unknown };
constexpr std::string_view unitNames[] = {"year", "quarter", "month",  "week",
                                          "day",  "hour",    "minute", "second"};

// Names that are read by their words: name_words.cpp. `before` is the unit of the column to the
// left.
Unit unitNamed(std::string_view name, Unit before = Unit::unknown);
bool countsBack(std::string_view name);  // as "Days ago" does

bool isAnyOf(std::string_view cell, const auto& knownNames) {
  return std::ranges::count(knownNames, normalizeHeader(cell)) > 0;
}

inline bool isPriceName(std::string_view cell, const ColumnChoice& choice) {
  if (choice.allowsOnlyColumn()) return isAnyOf(cell, priceNames);
  return choice.number == 0 && normalizeHeader(cell) == normalizeHeader(choice.name);
}

// "Prices" names the price, but it is just as often a title, or a word in one.
inline bool mayBeATitle(std::string_view cell, const ColumnChoice& choice) {
  const std::string name = normalizeHeader(cell);
  return name == "prices" && name != normalizeHeader(choice.name);
}

// A name that shows its row to be the header.
inline bool isKnownName(std::string_view cell, const ColumnChoice& choice) {
  if (mayBeATitle(cell, choice)) return false;
  return isAnyOf(cell, priceNames) || isAnyOf(cell, dateNames) || isPriceName(cell, choice);
}

}  // namespace trading::cli
