// Splits a list: in brackets, on one line, or one price a line.
#include <span>
#include <utility>

#include "cli/input/number.hpp"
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

// A run is the tokens between two wider gaps than a bare comma. If a list has several runs and
// each could be one number, its writer probably meant them so.
void refuseCommasInsideNumbers(Tokens tokens) {
  std::optional<std::string_view> suspect;
  bool commasSeparate = false;
  std::size_t runStart = 0;
  bool onlyWraps = true;
  for (std::size_t i = 1; i <= tokens.size(); ++i) {
    if (i < tokens.size()) {
      const std::string_view gap = between(tokens[i - 1], tokens[i]);
      const std::string_view next = tokens[i];
      if (gap == "," && next.size() > 1 && next[0] == '0' && isDigit(next[1]))
        refuseCommas(spanOf(tokens.subspan(i - 1, 2)));
      if (gap == "," && isDigit(next[0])) continue;
      if (gap.find_first_of(" \t\n;") == std::string_view::npos && !startsWithCurrency(next))
        continue;
      onlyWraps =
          onlyWraps && gap.find(',') < gap.find('\n') && gap.find('\n') != std::string_view::npos;
    }
    const Tokens run = tokens.subspan(runStart, i - runStart);
    runStart = i;
    if (run.size() == 1) continue;
    if (alternatesLikeThousands(run)) refuseCommas(spanOf(run));
    // Wrapping a list makes runs by chance, so there only a clear 1,200 counts.
    const bool oneNumber =
        onlyWraps ? run[0].size() < 3 && parseNumber(spanOf(run), '.') : isNumber(spanOf(run));
    const bool alone = run.size() == tokens.size();
    if (startsWithCurrency(run[0]) ? !isNumber(spanOf(run)) : !oneNumber || alone)
      commasSeparate = true;
    if (!suspect) suspect = spanOf(run);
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

Cells splitList(std::string_view text) {
  const std::string_view start = firstLine(text);
  const char close = take(text, "[") ? ']' : take(text, "{") ? '}' : '\n';
  Cells cells;
  cells.prices.reserve(std::min(text.size() / 2, maxPrices) + 1);
  bool hasItem = false;  // since the last comma
  while (!text.empty() && text[0] != close) {
    if (text[0] == ',' || text[0] == ';') {
      if (!std::exchange(hasItem, false)) ++cells.skipped;
      text.remove_prefix(1);
    } else if (isBlank(text[0]) || text[0] == '\n') {
      takeWhile(text, isBlank);
      if (close != '\n') skipIgnoredLines(text);
    } else {
      cells.add(takeToken(text, close));
      hasItem = true;
    }
  }
  if (close != '\n' && !take(text, {&close, 1})) {
    throw Refusal{start, std::string("lacks its closing bracket ") + close};
  }
  takeWhile(text, [](char c) { return isBlank(c) || c == ';'; });
  skipIgnoredLines(text);
  if (!text.empty()) throw Refusal{firstLine(text), "comes after the end of the list"};
  refuseCommasInsideNumbers(cells.prices);
  return cells;
}

Cells splitSingleColumn(std::string_view text, const InputOptions& options) {
  Cells cells;
  for (bool first = true; !text.empty(); first = false, skipIgnoredLines(text)) {
    const std::string_view cell = soleCell(takeWhile(text, [](char c) { return c != '\n'; }));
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
