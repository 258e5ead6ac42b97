#include "input/list.hpp"

namespace trading::cli {
namespace {

std::string_view takeToken(std::string_view& text, char close) {
  if (close != '\n' && (text[0] == '[' || text[0] == '{' || text[0] == ':')) {
    throw ParseError{
        firstLine(text),
        "is in a JSON object or a nested array; save the prices as CSV or a flat list"};
  }
  if (text[0] == '"' || text[0] == '\'') {
    if (const auto quoted = takeQuoted(text)) return *quoted;
    throw ParseError{firstLine(text), "has no closing quote"};
  }
  return takeWhile(
      text, [=](char c) { return c != ',' && c != ';' && !isBlank(c) && c != '\n' && c != close; });
}

}  // namespace

std::optional<std::string_view> findBracket(std::string_view text) {
  takeWhile(text, isBlank);
  if (!text.empty() && isLetter(text[0])) {
    takeWhile(text, [](char c) { return c != '=' && c != ',' && c != ';' && c != '\n'; });
    if (!take(text, "=")) return std::nullopt;
    takeWhile(text, [](char c) { return isBlank(c) || c == '\n'; });
  }
  return text.starts_with('[') || text.starts_with('{') ? std::optional(text) : std::nullopt;
}

std::optional<std::vector<Price>> readPlainList(std::string_view text, Warnings& warnings) {
  text = findBracket(text).value_or(text);
  while (text.ends_with('\n')) text.remove_suffix(1);
  const bool bracketed = text.ends_with(']') && take(text, '[');
  if (bracketed) text.remove_suffix(1);
  std::string_view rest = text;
  takeWhile(rest, isDigit);
  const std::string_view gap = takeWhile(rest, [](char c) { return !isDigit(c); });
  if (gap != "," && gap != ", " && gap != " " && gap != "\n") return std::nullopt;

  std::vector<Price> prices;
  std::optional<std::string_view> zero;
  prices.reserve(std::min(text.size() / 2, maxPrices) + 1);
  while (!text.empty()) {
    const std::string_view digits = takeWhile(text, isDigit);
    if (digits.empty() || digits.size() > 9 || startsWithZeros(digits) ||
        prices.size() == maxPrices)
      return std::nullopt;
    Price price = 0;
    for (const char digit : digits) price = price * 10 + (digit - '0');
    prices.push_back(price);
    if (price == 0 && !zero) zero = digits;
    for (const char c : gap) {
      if (!text.empty() && !take(text, c)) return std::nullopt;
    }
  }
  if (zero && gap == "\n" && !bracketed)
    warnings.push_back(warningOfZeros(*zero, std::ranges::count(prices, 0)));
  return prices;
}

void requireNoColumnChoice(std::string_view list, const ColumnChoice& column) {
  if (column.allowsOnlyColumn()) return;
  throw ParseError{list, "starts a plain list, which has no column " + inQuotes(column.name) +
                             "; leave out --column"};
}

Cells splitList(std::string_view text, const MissingMarks& missing) {
  const std::string_view start = firstLine(text);
  const char close = take(text, "[") ? ']' : take(text, "{") ? '}' : '\n';
  Cells cells{.missing = missing};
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
    throw ParseError{start, std::string("lacks its closing bracket ") + close};
  }
  takeWhile(text, [](char c) { return isBlank(c) || c == ';'; });
  text = pastIgnoredLines(text);
  if (!text.empty()) throw ParseError{firstLine(text), "comes after the end of the list"};
  refuseGapsInsideNumbers(cells.prices);
  return cells;
}

Cells splitSingleColumn(std::string_view text, const InputOptions& options) {
  const std::string_view first = soleCell(firstLine(text));
  if (isPriceName(first, options.column)) {
    takeLine(text);
  } else if (isNumber(first) || options.missing.match(first)) {
    requireNoColumnChoice(first, options.column);
  } else {
    throw ParseError{first,
                     "is not a price; if it is a header, name it with --column, and if it marks a "
                     "day without trading, with --missing"};
  }

  Cells cells{.missing = options.missing, .isColumn = true};
  for (text = pastIgnoredLines(text); !text.empty(); text = pastIgnoredLines(text)) {
    cells.add(soleCell(takeLine(text)));
  }
  return cells;
}

}  // namespace trading::cli
