// Tells the rows of numbers that stand above a table, such as "Decimals;2", from its data.
#include "input/table.hpp"

namespace trading::cli {
namespace {

bool isDateLike(std::string_view cell) { return isDate(cell) || resemblesDate(cell); }

std::size_t countDates(std::span<const CsvRow> rows, std::size_t column) {
  return std::ranges::count_if(rows, [&](const CsvRow& row) { return isDateLike(row[column]); });
}

// The first of those with the most dates.
std::size_t columnOfDates(std::span<const CsvRow> rows) {
  std::vector<std::size_t> dates;
  for (const CsvRow& row : rows) {
    dates.resize(std::max(dates.size(), row.cells.size()));
    for (std::size_t i = 0; i < row.cells.size(); ++i) dates[i] += isDateLike(row[i]) ? 1 : 0;
  }
  return std::ranges::max_element(dates) - dates.begin();
}

// Whether each number of `below` has a name of its own in `row`, which a damaged row would not.
bool namesTheNumbersOf(const CsvRow& row, const CsvRow& below) {
  std::set<std::string_view> names;
  for (std::size_t i = 0; i < below.cells.size(); ++i) {
    if (!isNumber(below[i])) continue;
    if (hasDigit(row[i]) || isMissing(row[i]) || !names.insert(row[i]).second) return false;
  }
  return names.size() > 1;
}

}  // namespace

std::size_t rowsAboveFirstDate(std::span<const CsvRow> rows) {
  const std::size_t column = columnOfDates(rows);
  const auto first =
      std::ranges::find_if(rows, [&](const CsvRow& row) { return isDateLike(row[column]); });
  const std::span<const CsvRow> dated(first, rows.end());
  const std::size_t dates = countDates(dated, column);
  if (dates < 2 || 2 * dates <= dated.size()) return 0;

  // Where numbers come before the dates, they may say which day a row is, and the dates be a
  // remark.
  const auto opening = std::ranges::find_if(first->cells, hasDigit);
  const std::size_t openingColumn = opening - first->cells.begin();
  const auto opensAlike = [&](const CsvRow& row) {
    return isNumber(*opening) && isNumber(row[openingColumn]);
  };
  return std::find_if(rows.begin(), first, opensAlike) - rows.begin();
}

std::size_t rowsAboveNames(std::span<const CsvRow> rows, const ColumnChoice& choice) {
  const auto names = std::ranges::find_if_not(rows, hasValue);
  const std::size_t above = names - rows.begin();
  // As many rows above as below would be two tables, and not a stray row and a table.
  if (2 * above + 1 >= rows.size()) return 0;
  return isKnownHeader(*names, choice) || namesTheNumbersOf(*names, names[1]) ? above : 0;
}

}  // namespace trading::cli
