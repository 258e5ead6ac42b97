// Splits a list: in brackets, on one line, or one price a line.
#include <span>
#include <utility>

#include "cli/input/stages.hpp"

namespace trading::cli {
namespace {

using Tokens = std::span<const std::string_view>;

std::string_view between(std::string_view a, std::string_view b) {
  return {a.data() + a.size(), b.data()};
}
std::string_view spanOf(Tokens run) {
  return {run.front().data(), run.back().data() + run.back().size()};
}

[[noreturn]] void refuseCommas(std::string_view text) {
  throw Refusal{text,
                "may be one number or several, since a comma separates prices here; put each price "
                "in quotes or on its own line"};
}

// 1,200.50,1,210.25
bool alternatesLikeThousands(Tokens run) {
  if (run.size() < 4 || run.size() % 2 != 0) return false;
  for (std::size_t i = 0; i < run.size(); i += 2) {
    if (run[i].size() > 2 || run[i + 1].find('.') != 3) return false;
  }
  return true;
}

bool startsWithZeros(std::string_view token) {
  return token.size() > 1 && token[0] == '0' && isDigit(token[1]);
}

// Takes the tokens up to the next gap that is wider than a comma.
Tokens takeRun(Tokens& tokens) {
  std::size_t size = 1;
  for (; size < tokens.size(); ++size) {
    const std::string_view gap = between(tokens[size - 1], tokens[size]);
    if (gap == "," && startsWithZeros(tokens[size]))
      refuseCommas(spanOf(tokens.subspan(size - 1, 2)));
    if (std::ranges::any_of(gap, [](char c) { return isBlank(c) || c == '\n' || c == ';'; })) break;
    if (!isDigit(tokens[size][0]) && startsWithCurrency(tokens[size])) break;
  }
  return std::exchange(tokens, tokens.subspan(size)).first(size);
}

// If a list has several runs and each could be one number, its writer may have meant them so.
void refuseCommasInsideNumbers(const Tokens all) {
  if (all.empty()) return;
  // Wrapping a list after a comma makes runs by chance, so there only a clear 1,200 counts.
  const bool wrapped = spanOf(all).find(",\n") != std::string_view::npos;
  std::optional<std::string_view> suspect;
  bool commasSeparate = false;
  for (Tokens rest = all; !rest.empty();) {
    const Tokens run = takeRun(rest);
    if (run.size() == 1) continue;
    const std::string_view text = spanOf(run);
    if (alternatesLikeThousands(run)) refuseCommas(text);
    const bool byChance =
        run.size() == all.size() || (wrapped && (run[0].size() > 2 || !parseNumber(text, '.')));
    commasSeparate = commasSeparate || (byChance && !startsWithCurrency(text)) || !isNumber(text);
    if (!suspect) suspect = text;
  }
  if (suspect && !commasSeparate) refuseCommas(*suspect);
}

std::string_view takeToken(std::string_view& text, char close) {
  if (text[0] == '"' || text[0] == '\'') {
    const std::size_t end = text.find(text[0], 1);
    if (end == std::string_view::npos) throw Refusal{firstLine(text), "has no closing quote"};
    return trimmed(std::exchange(text, text.substr(end + 1)).substr(1, end - 1));
  }
  return takeWhile(text, [=](char c) {
    return isDigit(c) || (c != ',' && c != ';' && !isBlank(c) && c != '\n' && c != close);
  });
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
  Cells cells;
  for (bool first = true; !text.empty(); first = false, text = pastIgnoredLines(text)) {
    const std::string_view cell = soleCell(takeWhile(text, [](char c) { return c != '\n'; }));
    take(text, "\n");
    if (first && isPriceName(cell, options)) continue;
    if (first && !isNumber(cell) && !isMissing(cell)) {
      throw Refusal{cell, "is not a price; if it is a header, name it with --column"};
    }
    if (first) requireNoColumnChoice(cell, options);
    cells.add(cell);
  }
  return cells;
}

}  // namespace trading::cli
