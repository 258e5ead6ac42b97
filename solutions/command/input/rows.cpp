// Splits text into lines and fields.
#include "input/stages.hpp"

namespace trading::cli {
namespace {

constexpr std::size_t maxColumns = 65'536;  // keeps a row's memory small

// Backticks and at most a language's name. Anything more on the line may be prices.
bool isFence(std::string_view start) {
  if (!take(start, "```")) return false;
  takeWhile(start, [](char c) { return c == '`' || isBlank(c); });
  if (!takeWhile(start, isLetter).empty()) {
    takeWhile(start, [](char c) { return isLetter(c) || isDigit(c) || c == '+' || c == '#'; });
  }
  return trimmed(firstLine(start)).empty();
}

bool isIgnored(std::string_view start) {
  return start.empty() || start[0] == '\n' || start.starts_with("# ") || start.starts_with("#\n") ||
         start.starts_with("//") || isFence(start);
}

std::string_view takeField(std::string_view& text, char separator) {
  const auto isPadding = [=](char c) { return isBlank(c) && c != separator; };
  takeWhile(text, isPadding);
  std::string_view rest = text;
  if (const auto quoted = rest.starts_with('"') ? takeQuoted(rest) : std::nullopt) {
    takeWhile(rest, isPadding);
    if (rest.empty() || rest[0] == separator || rest[0] == '\n') {
      text = rest;
      return *quoted;
    }
  }
  // A stray quote is ordinary text, and so cannot swallow the rows below it.
  return trimmed(takeWhile(text, [=](char c) { return c != separator && c != '\n'; }));
}

}  // namespace

std::optional<std::string_view> takeQuoted(std::string_view& text) {
  const char quote = text[0];
  std::size_t close = text.find(quote, 1);
  while (close < text.size() - 1 && text[close + 1] == quote) close = text.find(quote, close + 2);
  if (close == std::string_view::npos) return std::nullopt;
  return trimmed(std::exchange(text, text.substr(close + 1)).substr(1, close - 1));
}

std::string_view pastIgnoredLines(std::string_view text) {
  while (!text.empty() && !isDigit(text[0])) {  // the digit is only a shortcut
    std::string_view rest = text;
    takeWhile(rest, isBlank);
    if (!isIgnored(rest)) break;
    takeLine(rest);
    text = rest;
  }
  return text;
}

bool takeRow(std::string_view& text, char separator, CsvRow& row) {
  do {
    text = pastIgnoredLines(text);
    if (text.empty()) return false;
    const char* const start = text.data();
    row.cells.clear();
    row.filled = 0;
    do {
      if (row.cells.size() == maxColumns)
        throw ParseError{{start, text.data()}, "has more than 65,536 fields"};
      const std::string_view cell = takeField(text, separator);
      row.cells.emplace_back(cell.data(), cell.size());
      if (!cell.empty()) row.filled = row.cells.size();
    } while (take(text, separator));
    row.line = {start, text.data()};
    take(text, "\n");
  } while (row.filled == 0);
  return true;
}

std::string_view soleCell(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(",; \t") + 1);
  return takeField(line, '\n');
}

}  // namespace trading::cli
