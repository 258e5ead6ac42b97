// Runs the stages, and says on which line each message belongs.
#include "input/stages.hpp"

namespace trading::cli {
namespace {

Cells split(std::string_view text, const InputOptions& options) {
  text = pastIgnoredLines(text);
  const std::optional<std::string_view> bracket = findBracket(text);
  if (text.empty() || (!bracket && isHeaderAlone(text, options.column))) return {};
  std::string_view rest = text;
  const std::string_view line = takeLine(rest);
  Cells cells;
  if (bracket || pastIgnoredLines(rest).empty()) {
    if (!bracket && !hasDigit(line)) throw ParseError{line, "holds no prices"};
    requireNoColumnChoice(line, options.column);
    cells = splitList(bracket.value_or(text), options.missing);
  } else if (const auto layout = findLayout(text, options.column, options.decimalMark)) {
    cells = collectCells(*layout, options);
    orderRows(cells, options.order);
    return cells;
  } else {
    cells = splitSingleColumn(text, options);
  }
  if (options.order == Order::unsorted) refuseToSort(line);
  if (options.order == Order::newestFirst) std::ranges::reverse(cells.prices);
  if (cells.skipped > 0) cells.note = "missing prices skipped: " + std::to_string(cells.skipped);
  return cells;
}

std::string located(std::string_view input, std::string_view text, const std::string& cause) {
  const auto line = 1 + std::count(input.data(), text.data(), '\n');
  return "line " + std::to_string(line) + ": " + inQuotes(text) + " " + cause;
}

ParsedPrices readAnyForm(std::string_view text, const InputOptions& options) {
  Cells cells = split(text, options);
  if (options.wantDates && cells.dates.size() != cells.prices.size()) {
    throw ParseError{cells.prices[0], "stands beside no label to show; leave out --dates"};
  }
  if (!options.wantDates) cells.dates = std::vector<std::string_view>();  // frees them
  ParsedPrices series = readPrices(cells, options);
  series.dates = std::move(cells.dates);
  if (!cells.note.empty()) series.notes.insert(series.notes.begin(), cells.note);

  const auto negative = std::ranges::find_if(series.prices, [](Price price) { return price < 0; });
  if (negative != series.prices.end()) {
    const std::string_view cell = cells.prices[negative - series.prices.begin()];
    series.notes.push_back(located(text, cell, "is negative, and is taken as a price"));
  }
  if (cells.warning)
    series.notes.push_back("warning: " + located(text, cells.warning->text, cells.warning->cause));
  return series;
}

}  // namespace

ParsedPrices readSeries(std::string& bytes, const InputOptions& options) try {
  if (bytes.size() > maxInputBytes) {
    throw ParseError{firstLine(std::string_view(bytes).substr(maxInputBytes)),
                     "is past the limit of 256 MiB of input"};
  }
  decode(bytes);
  const bool isPlainCall = options.column.name.empty() && options.order == Order::byDate &&
                           options.missing.empty() && !options.wantDates && !options.strict;
  auto plain = isPlainCall ? readPlainList(bytes) : std::nullopt;
  ParsedPrices series = plain ? ParsedPrices{std::move(*plain)} : readAnyForm(bytes, options);
  if (series.prices.empty()) series.notes.emplace_back("the input holds no prices");
  return series;
} catch (const ParseError& refusal) {
  throw BadInput(located(bytes, refusal.text, refusal.cause));
}

}  // namespace trading::cli
