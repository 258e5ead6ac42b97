// Bytes to text, text to the terminal, and small steps through text.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>
#include <utility>

namespace trading::cli {

// `text` points into the input, which is how its line is found, and `cause` continues the sentence
// that the quoted text begins.
struct ParseError {
  std::string_view text;
  std::string cause;
};

constexpr std::string_view decimalDigits = "0123456789";

constexpr bool isAscii(char c) { return (c & 0x80) == 0; }
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isBlank(char c) { return c == ' ' || c == '\t'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 'a' - 'A') : c; }
constexpr bool isLetter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
constexpr bool isPartOfAWord(char c) { return isLetter(c) || !isAscii(c); }

inline bool hasDigit(std::string_view text) { return std::ranges::any_of(text, isDigit); }

inline bool equalButForCase(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, {}, lower, lower);
}

inline std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

inline std::string_view firstLine(std::string_view text) { return text.substr(0, text.find('\n')); }

// With its line end, if it has one.
inline std::string_view lastLine(std::string_view text) {
  return text.substr(text.rfind('\n', text.size() - 2) + 1);
}

// Each take removes something from the front of `text`.
inline bool take(std::string_view& text, char start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(1);
  return true;
}

template <std::size_t size>
bool take(std::string_view& text, const char (&start)[size]) {
  if (text.size() < size - 1 || std::memcmp(text.data(), start, size - 1) != 0) return false;
  text.remove_prefix(size - 1);
  return true;
}

// None of them starts with a digit, so most text is turned away at once.
inline bool takeAny(std::string_view& text, const auto&... starts) {
  return !text.empty() && !isDigit(text[0]) && (take(text, starts) || ...);
}

// No-break and thin spaces; the lone byte is Windows-1252.
inline bool takeSpecialSpace(std::string_view& text) {
  return takeAny(text, "\u00A0", "\u202F", "\u2009", "\xA0");
}

inline bool takeSpace(std::string_view& text) { return take(text, " ") || takeSpecialSpace(text); }

std::string_view takeWhile(std::string_view& text, auto belongs) {
  std::size_t size = 0;
  while (size < text.size() && belongs(text[size])) ++size;
  text.remove_prefix(size);
  return {text.data() - size, size};
}

inline std::string_view takeLine(std::string_view& text) {
  const std::string_view line = takeWhile(text, [](char c) { return c != '\n'; });
  take(text, '\n');
  return line;
}

// The next number or word, or nothing at the end.
inline std::string_view takePart(std::string_view& text) {
  takeWhile(text, [](char c) { return !isDigit(c) && !isPartOfAWord(c); });
  const std::string_view digits = takeWhile(text, isDigit);
  return digits.empty() ? takeWhile(text, isPartOfAWord) : digits;
}

inline int countWords(std::string_view text) {
  constexpr std::size_t bytesInASign = std::size("€") - 1;
  int words = 0;
  for (std::string_view part = takePart(text); !part.empty(); part = takePart(text))
    words += isLetter(part[0]) || (!isDigit(part[0]) && part.size() > bytesInASign) ? 1 : 0;
  return words;
}

// To UTF-8 with LF line ends, in place.
void decode(std::string& bytes);

// On one line, with control characters and bytes that are not UTF-8 escaped.
std::string printable(std::string_view text);

inline std::string inQuotes(std::string_view text) {
  constexpr std::size_t mostBytesShown = 60;  // with its cause, a message still fits two lines
  constexpr std::size_t longestCharacter = 4;
  const auto isMidCharacter = [&](std::size_t at) {
    return at < text.size() && (text[at] & 0xC0) == 0x80;
  };
  std::size_t size = std::min(text.size(), mostBytesShown);
  while (size > mostBytesShown - longestCharacter && isMidCharacter(size)) --size;
  return '"' + printable(text.substr(0, size)) + (size < text.size() ? "...\"" : "\"");
}

}  // namespace trading::cli
