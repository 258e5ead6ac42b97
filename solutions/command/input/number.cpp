// One number as people write it, read exactly.
#include "input/values.hpp"

namespace trading::cli {
namespace {

void takeSpaces(std::string_view& text) {
  while (takeSpace(text)) continue;
}

bool takeCurrency(std::string_view& text) {
  // Unicode's currency signs are U+20A0 to U+20BF; the lone bytes are Windows-1252.
  if (text.size() >= 3 && text.starts_with("\xE2\x82") && (text[2] & 0xE0) == 0xA0) {
    text.remove_prefix(3);
    return true;
  }
  return takeAny(text, "$", "£", "¥", "¢", "\x80", "\xA3", "\xA5");
}

int takeSign(std::string_view& text) {
  if (takeAny(text, "-", "\u2212")) return -1;
  return take(text, "+") ? 1 : 0;
}

void append(Decimal& number, std::string_view digits) {
  constexpr std::int64_t smallestOf18Digits = 100'000'000'000'000'000;  // a 19th could overflow
  for (const char digit : digits) {
    if (number.digits < smallestOf18Digits) {
      number.digits = number.digits * 10 + (digit - '0');
    } else {
      ++number.exponent;
      number.cutShort = number.cutShort || digit != '0';
    }
  }
}

// The thousands after a first group of digits: threes, or twos and then a three as in India.
bool takeGroups(std::string_view& text, std::string_view first, char decimalMark, Decimal& number) {
  std::size_t lastSize = 3;
  bool sawThree = false;
  for (std::string_view rest = text; !rest.empty() && rest[0] != decimalMark; text = rest) {
    if (!takeAny(rest, ",", ".", "'", "\u2019") && !takeSpecialSpace(rest)) break;
    const std::string_view group = takeWhile(rest, isDigit);
    if (group.empty()) break;
    if (first.empty() || first.size() > 3 || first[0] == '0') return false;
    lastSize = group.size();
    if (lastSize != 3 && (lastSize != 2 || sawThree || first.size() == 3)) return false;
    sawThree = lastSize == 3;
    append(number, group);
  }
  return lastSize == 3;
}

// "0.00" is 0, but "1.000" might not be 1.
bool isSameNumber(std::string_view cell, std::string_view mark) {
  const std::optional<Decimal> number = parseNumber(mark);
  return number && parseNumber(cell) == number &&
         parseNumber(cell, ',').value_or(*number) == number;
}

}  // namespace

std::optional<Decimal> parseNumber(std::string_view text, char decimalMark) {
  takeSpaces(text);
  int sign = takeSign(text);
  const bool currencyFirst = takeCurrency(text);
  if (currencyFirst) takeSpaces(text);
  if (sign == 0) sign = takeSign(text);

  Decimal number;
  const std::string_view whole = takeWhile(text, isDigit);
  append(number, whole);
  if (!takeGroups(text, whole, decimalMark, number)) return std::nullopt;
  const std::string_view fraction = take(text, decimalMark) ? takeWhile(text, isDigit) : "";
  if (whole.empty() && fraction.empty()) return std::nullopt;
  append(number, fraction);
  number.exponent -= static_cast<int>(fraction.size());

  if (takeAny(text, "e", "E")) {
    const bool negative = takeSign(text) < 0;
    const std::string_view digits = takeWhile(text, isDigit);
    constexpr std::size_t longestExponent = 8;  // with the decimals added, it still fits an int
    if (digits.empty() || digits.size() > longestExponent) return std::nullopt;
    Decimal power;
    append(power, digits);
    number.exponent += static_cast<int>(negative ? -power.digits : power.digits);
  }

  takeSpaces(text);
  if (!currencyFirst && takeCurrency(text)) takeSpaces(text);
  if (!text.empty()) return std::nullopt;

  if (number.digits == 0) return Decimal{};
  for (; number.digits % 10 == 0; number.digits /= 10) ++number.exponent;
  if (sign < 0) number.digits = -number.digits;
  return number;
}

bool isMissing(std::string_view text, const MissingMarks& marks) {
  constexpr std::string_view usual[] = {"", "-", ".", "null", "nan", "na", "n/a", "#n/a"};
  const auto spells = [&](std::string_view mark) { return equalButForCase(text, mark); };
  const bool startsWithDigit = !text.empty() && isDigit(text[0]);  // as most cells do
  if (!startsWithDigit && std::ranges::any_of(usual, spells)) return true;
  return std::ranges::any_of(
      marks, [&](std::string_view mark) { return spells(mark) || isSameNumber(text, mark); });
}

bool startsWithZeros(std::string_view text) {
  return text.size() > 1 && text[0] == '0' && isDigit(text[1]);
}

bool startsWithCurrency(std::string_view text) {
  takeSign(text);
  return takeCurrency(text);
}

}  // namespace trading::cli
