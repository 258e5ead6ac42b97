// Splits a list: in brackets, on one line, or one price a line.
#include <utility>

#include "input/stages.hpp"

namespace trading::cli {
namespace {

std::string_view takeToken(std::string_view& text, char close) {
  if (text[0] == '"' || text[0] == '\'') {
    const std::size_t end = text.find(text[0], 1);
    if (end == std::string_view::npos) throw Refusal{firstLine(text), "has no closing quote"};
    return trimmed(std::exchange(text, text.substr(end + 1)).substr(1, end - 1));
  }
  return takeWhile(
      text, [=](char c) { return c != ',' && c != ';' && !isBlank(c) && c != '\n' && c != close; });
}

}  // namespace

// The text from the opening bracket on, if it starts with one or with something like "prices =".
std::optional<std::string_view> findBracket(std::string_view text) {
  takeWhile(text, isBlank);
  if (!text.empty() && isLetter(text[0])) {
    takeWhile(text, [](char c) { return c != '=' && c != ',' && c != ';' && c != '\n'; });
    if (!take(text, "=")) return std::nullopt;
    takeWhile(text, [](char c) { return isBlank(c) || c == '\n'; });
  }
  return text.starts_with('[') || text.starts_with('{') ? std::optional(text) : std::nullopt;
}

// A shortcut past all the other stages for the kata's own input: small whole numbers, with the same
// gap after each. Gives up on anything else.
std::optional<std::vector<Price>> readPlainList(std::string_view text) {
  text = findBracket(text).value_or(text);
  while (text.ends_with('\n')) text.remove_suffix(1);
  if (text.ends_with(']') && take(text, '[')) text.remove_suffix(1);
  std::string_view rest = text;
  takeWhile(rest, isDigit);
  const std::string_view gap = takeWhile(rest, [](char c) { return !isDigit(c); });
  if (gap != "," && gap != ", " && gap != " " && gap != "\n") return std::nullopt;

  std::vector<Price> prices;
  prices.reserve(std::min(text.size() / 2, maxPrices) + 1);
  while (!text.empty()) {
    const std::string_view digits = takeWhile(text, isDigit);
    if (digits.empty() || digits.size() > 9 || startsWithZeros(digits) ||
        prices.size() == maxPrices)
      return std::nullopt;
    Price price = 0;
    for (const char digit : digits) price = price * 10 + (digit - '0');
    prices.push_back(price);
    for (const char c : gap) {
      if (!text.empty() && !take(text, c)) return std::nullopt;
    }
  }
  return prices;
}

Cells splitList(std::string_view text) {
  const std::string_view start = firstLine(text);
  const char close = take(text, "[") ? ']' : take(text, "{") ? '}' : '\n';
  Cells cells;
  bool hasItem = false;  // since the last comma
  while (!text.empty() && text[0] != close) {
    if (text[0] == ',' || text[0] == ';') {
      if (!std::exchange(hasItem, false)) ++cells.skipped;
      text.remove_prefix(1);
    } else if (isBlank(text[0])) {
      text.remove_prefix(1);
    } else if (text[0] == '\n') {
      text = pastIgnoredLines(text);
    } else {
      cells.add(takeToken(text, close));
      hasItem = true;
    }
  }
  if (close != '\n' && !take(text, close)) {
    throw Refusal{start, std::string("lacks its closing bracket ") + close};
  }
  takeWhile(text, [](char c) { return isBlank(c) || c == ';'; });
  text = pastIgnoredLines(text);
  if (!text.empty()) throw Refusal{firstLine(text), "comes after the end of the list"};
  refuseCommasInsideNumbers(cells.prices);
  return cells;
}

Cells splitSingleColumn(std::string_view text, const InputOptions& options) {
  const std::string_view first = soleCell(firstLine(text));
  if (isPriceName(first, options)) {
    takeLine(text);
  } else if (isNumber(first) || isMissing(first)) {
    requireNoColumnChoice(first, options);
  } else {
    throw Refusal{first, "is not a price; if it is a header, name it with --column"};
  }

  Cells cells;
  for (text = pastIgnoredLines(text); !text.empty(); text = pastIgnoredLines(text)) {
    cells.add(soleCell(takeLine(text)));
  }
  return cells;
}

}  // namespace trading::cli
