// Splits a list into its prices.
#include <limits>
#include <span>

#include "input/stages.hpp"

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

constexpr std::size_t digitsInAGroup = 3;  // of thousands

// The gaps between the tokens may be inside the prices, as in "1,000,1,050" or "1,5 2,5".
using Tokens = std::span<const std::string_view>;

std::string_view between(std::string_view a, std::string_view b) {
  return {a.data() + a.size(), b.data()};
}
std::string_view spanOf(Tokens run) {
  return {run.front().data(), run.back().data() + run.back().size()};
}

[[noreturn]] void refuse(std::string_view text, const std::string& gap = "comma") {
  throw ParseError{text,
                   "may be one number or several, since a " + gap + " separates prices here; " +
                       (gap == "comma" ? "put each price in quotes or on its own line"
                                       : "write them without spaces, or with one kind of gap")};
}

// 1,200.50,1,210.25
bool alternatesLikeThousands(Tokens run) {
  if (run.size() < 4 || run.size() % 2 != 0) return false;
  for (std::size_t i = 0; i < run.size(); i += 2) {
    if (run[i].size() >= digitsInAGroup || run[i + 1].find('.') != digitsInAGroup) return false;
  }
  return true;
}

// Takes the tokens up to the next gap that is wider than a comma.
Tokens takeRun(Tokens& tokens) {
  std::size_t size = 1;
  for (; size < tokens.size(); ++size) {
    const std::string_view gap = between(tokens[size - 1], tokens[size]);
    if (gap == "," && startsWithZeros(tokens[size])) refuse(spanOf(tokens.subspan(size - 1, 2)));
    if (std::ranges::any_of(gap, [](char c) { return isBlank(c) || c == '\n' || c == ';'; })) break;
    if (startsWithCurrency(tokens[size])) break;
  }
  return std::exchange(tokens, tokens.subspan(size)).first(size);
}

// Every space stands where thousands would, and something else separates prices: "1 200; 1 300".
void refuseSpacesInsideNumbers(Tokens all) {
  std::optional<std::string_view> suspect;
  bool hasOtherSeparator = false, spacesSeparate = false;
  for (std::size_t i = 1; i < all.size(); ++i) {
    const std::string_view gap = between(all[i - 1], all[i]);
    hasOtherSeparator = hasOtherSeparator || gap.find_first_of(",;\t") != std::string_view::npos;
    if (gap != " ") continue;
    const std::string_view pair = spanOf(all.subspan(i - 1, 2));
    const bool groups = isNumber(std::string(all[i - 1]) + "'" + std::string(all[i]));
    // "1 050" is hardly two prices, but "100 050" may be two that are padded with zeros.
    if (groups && all[i - 1].size() < digitsInAGroup && startsWithZeros(all[i]))
      refuse(pair, "space");
    spacesSeparate = spacesSeparate || !groups;
    if (!suspect) suspect = pair;
  }
  if (suspect && hasOtherSeparator && !spacesSeparate) refuse(*suspect, "space");
}

// Whether a run of tokens between commas, such as "7,1" or "1,200", is surely several prices.
bool isSeveralPrices(Tokens run, bool isWholeList, bool listWrapsAtCommas) {
  const std::string_view text = spanOf(run);
  if (!isNumber(text)) return true;
  if (startsWithCurrency(text)) return false;  // one sign stands before one price
  if (isWholeList) return true;
  // Wrapping a list makes runs by chance, so there only a clear 1,200 is in doubt.
  const bool looksLikeThousands =
      run[0].size() < digitsInAGroup && parseNumber(text, '.').has_value();
  return listWrapsAtCommas && !looksLikeThousands;
}

// If each run could be one number, the list's writer may have meant them so.
void refuseCommasInsideNumbers(const Tokens all) {
  const bool wrapsAtCommas = spanOf(all).find(",\n") != std::string_view::npos;
  std::optional<std::string_view> suspect;
  bool commasSeparate = false;
  for (Tokens rest = all; !rest.empty();) {
    const Tokens run = takeRun(rest);
    if (run.size() == 1) continue;
    if (alternatesLikeThousands(run)) refuse(spanOf(run));
    if (isSeveralPrices(run, run.size() == all.size(), wrapsAtCommas)) commasSeparate = true;
    if (!suspect) suspect = spanOf(run);
  }
  if (suspect && !commasSeparate) refuse(*suspect);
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
    if (digits.empty() || digits.size() > std::numeric_limits<Price>::digits10 ||
        startsWithZeros(digits) || prices.size() == maxPrices)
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
  if (cells.prices.empty()) return cells;
  refuseSpacesInsideNumbers(cells.prices);
  refuseCommasInsideNumbers(cells.prices);
  return cells;
}

Cells splitSingleColumn(std::string_view text, const InputOptions& options) {
  const std::string_view first = soleCell(firstLine(text));
  const std::string_view last = soleCell(lastLine(text));
  if (isPriceName(first, options.column)) {
    takeLine(text);
  } else if (isNumber(first) || isMissing(first, options.missing)) {
    requireNoColumnChoice(first, options.column);
  } else if (hasDigit(last) && first.find(' ') != first.npos && last.find(' ') != last.npos) {
    throw ParseError{
        first,
        "is not a price, and rows split by spaces are not read; use commas, semicolons or tabs"};
  } else {
    throw ParseError{first,
                     "is not a price; if it is a header, name it with --column, and if it marks a "
                     "day without trading, with --missing"};
  }

  Cells cells{.missing = options.missing};
  for (text = pastIgnoredLines(text); !text.empty(); text = pastIgnoredLines(text)) {
    cells.add(soleCell(takeLine(text)));
  }
  // pandas heads a series that has no name with 0.
  const bool startsWithZero = !cells.prices.empty() && first == "0" && cells.prices[0] == first;
  if (startsWithZero) refuseIfAboveDecimals(first, std::span(cells.prices).subspan(1));
  return cells;
}

}  // namespace trading::cli
