// Runs the stages in order.
#include "input/input.hpp"

#include <trading/validated.hpp>

#include "input/stages.hpp"

namespace trading::cli {
namespace {

bool isOneLine(std::string_view text) {
  takeLine(text);
  return pastIgnoredLines(text).empty();
}

// Names only, at least one of which is known: "Date,SP500", but not "Not Found".
bool isHeaderAlone(std::string_view line, const InputOptions& options) {
  bool known = false;
  for (line = line.substr(0, 1 << 20); !line.empty();) {
    const auto name =
        soleCell(takeWhile(line, [](char c) { return c != ',' && c != ';' && c != '\t'; }));
    if (isValue(name)) return false;
    known = known || isKnownName(name, options);
    line.remove_prefix(line.empty() ? 0 : 1);
  }
  return known;
}

Cells split(std::string_view text, const InputOptions& options) {
  text = pastIgnoredLines(text);
  if (text.empty()) return {};
  const std::optional<std::string_view> bracket = findBracket(text);
  if (!bracket && !isOneLine(text)) {
    const std::optional<Layout> layout = findLayout(text, options);
    return layout ? splitTable(*layout, options) : splitSingleColumn(text, options);
  }
  const std::string_view line = firstLine(text);
  if (!bracket && isHeaderAlone(line, options)) return {};
  if (!bracket && std::ranges::none_of(line, isDigit)) throw Refusal{line, "holds no prices"};
  requireNoColumnChoice(line, options);
  return splitList(bracket.value_or(text));
}

void requireKataBounds(const Series& series, const Cells& cells) try {
  Validated(defaultSolver()).maxProfit(series.prices);
} catch (const InvalidPrices& error) {
  throw Refusal{cells.prices[error.day()], std::string("is refused by --strict: ") + error.what()};
}

std::string located(std::string_view input, const Refusal& remark) {
  const auto line = 1 + std::count(input.data(), remark.text.data(), '\n');
  return "line " + std::to_string(line) + ": " + inQuotes(remark.text) + " " + remark.cause;
}

}  // namespace

Series readSeries(std::string& bytes, const InputOptions& options) try {
  if (bytes.size() > maxInputBytes) {
    throw Refusal{firstLine(std::string_view(bytes).substr(maxInputBytes, 20)),
                  "is past the limit of 256 MiB of input"};
  }
  decode(bytes);
  if (options.column.empty() && !options.wantDates && !options.strict) {
    if (auto prices = readPlainList(bytes)) return {.prices = std::move(*prices)};
  }
  Cells cells = split(bytes, options);
  Series series = readNumbers(cells, options);
  if (options.strict) requireKataBounds(series, cells);
  if (options.wantDates && cells.dates.size() != cells.prices.size()) {
    throw Refusal{cells.prices[0], "has no date beside it; leave out --dates"};
  }
  series.dates = std::move(cells.dates);

  if (!cells.note.empty()) {
    series.notes.insert(series.notes.begin(), cells.note);
  } else if (cells.skipped > 0) {
    series.notes.push_back("missing prices skipped: " + std::to_string(cells.skipped));
  }
  if (series.prices.empty()) series.notes.emplace_back("the input holds no prices");
  const auto negative = std::ranges::find_if(series.prices, [](Price price) { return price < 0; });
  if (negative != series.prices.end()) {
    const std::string_view cell = cells.prices[negative - series.prices.begin()];
    series.notes.push_back(located(bytes, {cell, "is negative, and is taken as a price"}));
  }
  return series;
} catch (const Refusal& refusal) {
  throw BadInput(located(bytes, refusal));
}

void checkCountSoFar(std::string bytes, const InputOptions& options) {
  try {
    decode(bytes);
    split(bytes, options);
  } catch (const TooManyPrices& refusal) {
    throw BadInput(located(bytes, refusal));
  } catch (const Refusal&) {
    return;  // it may come only from where the input is cut off
  }
}

}  // namespace trading::cli
