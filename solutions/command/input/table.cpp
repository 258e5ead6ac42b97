// Collects a table's prices from the rows that are data.
#include "input/table.hpp"

namespace trading::cli {
namespace {

// With no date beside it, a mistyped first price would pass for one more header row.
void refusePriceInHeader(const Layout& layout, std::size_t price) {
  bool belowName = false;
  for (const Row& row : layout.header) {
    if (belowName && hasDigit(row[price])) throw Remark{row[price], "is not a number"};
    belowName = belowName || (!row[price].empty() && row.filled > 1);
  }
}

// `label` is the column that says which day a row is. A company may be called Total on every row,
// so the cell must differ from another row's.
bool isTotals(const Row& row, const Row& other, std::size_t label) {
  constexpr std::string_view names[] = {"total", "totals",  "subtotal", "grandtotal",
                                        "sum",   "average", "mean"};
  return std::ranges::any_of(std::array{std::size_t{0}, label}, [&](std::size_t i) {
    return !row[i].empty() && isLetter(row[i][0]) && row[i] != other[i] &&
           isAnyOf(row[i].substr(0, row[i].find_first_of(":(")), names);
  });
}

// Cuts text and totals off the end of the data, and returns them. A mistyped price is not text.
std::string_view takeFooter(Layout& layout, const Row& first, std::size_t price,
                            std::size_t label) {
  const std::string_view all = layout.data;
  for (Row row; layout.data.size() > first.line.size() + 1;) {
    std::string_view line = layout.data.substr(layout.data.rfind('\n', layout.data.size() - 2) + 1);
    const std::size_t size = line.size();
    if (takeRow(line, layout.separator, row) && !isTotals(row, first, label)) {
      const bool isSentence = row.filled == 1 && row[0].find(' ') != std::string_view::npos;
      if (std::ranges::any_of(row.cells, isValue) || (hasDigit(row[price]) && !isSentence)) break;
    }
    layout.data.remove_suffix(size);
  }
  return all.substr(layout.data.size());
}

}  // namespace

Cells splitTable(Layout layout, const ColumnChoice& choice, Order order) {
  Cells cells{.isColumn = true, .separator = layout.separator};
  const auto [price, date, time, dateIsGuess] = chooseColumns(layout, choice, cells);
  if (!date || dateIsGuess) refusePriceInHeader(layout, price);
  const std::size_t label = date.value_or(0);
  Row first;
  std::string_view text = layout.data;
  takeRow(text, layout.separator, first);
  std::string_view footer = takeFooter(layout, first, price, label);
  // A comma that ends every line is not a column for a split number to spill into.
  std::size_t named = layout.header.empty() ? layout.width : 0;
  for (const Row& row : layout.header) named = std::max(named, row.filled);

  Row row, widest;
  std::size_t narrowest = SIZE_MAX, unlabelled = 0;
  const auto refuseWidth = [&](const Row& wide, std::size_t fields) {
    throw Remark{wide.line, "has " + std::to_string(fields) + " fields where the table has " +
                                std::to_string(named) +
                                " columns; a number with a comma in it needs quotes"};
  };
  for (text = layout.data; takeRow(text, layout.separator, row);) {
    if (row.cells.size() > layout.width && row.filled > named) refuseWidth(row, row.filled);
    cells.add(row[price], date && !row[*date].empty());
    if (date) cells.dates.resize(cells.prices.size(), row[*date]);
    if (time) cells.times.resize(cells.prices.size(), row[*time]);
    if (isMissing(row[price])) continue;
    if (row.cells.size() > widest.cells.size()) widest = row;
    narrowest = std::min(narrowest, row.cells.size());
    // In any language, a totals row comes last and is the only one without a number for its day.
    const bool standsOut = !hasDigit(row[label]) && unlabelled++ == 0 && cells.prices.size() > 2 &&
                           text.empty() && (date || !isMissing(row[label]));
    const bool topIsTotals = cells.prices.size() == 2 && isTotals(first, row, label);
    if (standsOut || topIsTotals || isTotals(row, first, label))
      throw Remark{(topIsTotals ? first : row).line, "looks like a totals row; remove it"};
  }
  if (widest.cells.size() > std::max(layout.width, narrowest))
    refuseWidth(widest, widest.cells.size());

  cells.note +=
      "; " + std::to_string(cells.skipped) + (cells.skipped == 1 ? " row" : " rows") + " skipped; ";
  orderRows(cells, order, dateIsGuess);
  if (takeRow(footer, layout.separator, row))
    cells.note += "; passed over " + inQuotes(row.line) + " under the table";
  return cells;
}

}  // namespace trading::cli
