// The steps from a table to its cells, in order.
#pragma once

#include <span>

#include "input/cells.hpp"
#include "input/date.hpp"

namespace trading::cli {

// What data holds and a title or a header does not.
inline bool isValue(std::string_view cell) { return isNumber(cell) || isDate(cell); }
inline bool hasValue(const CsvRow& row) { return std::ranges::any_of(row.cells, isValue); }

inline bool isKnownHeader(const CsvRow& row, const ColumnChoice& choice) {
  return row.cells.size() > 1 && !hasValue(row) &&
         std::ranges::any_of(row.cells, [&](auto cell) { return isKnownName(cell, choice); });
}

// 1. layout.cpp: where the header and the data are, or nothing if the text is not a table.
struct Layout {
  char separator;
  std::vector<CsvRow> header;
  std::size_t width;
  std::string_view data;
  Warnings warnings;
};
bool isHeaderAlone(std::string_view text, const ColumnChoice& choice);
std::optional<Layout> findLayout(std::string_view text, const ColumnChoice& choice,
                                 char decimalMark);

// preamble.cpp, for that step: how many of the rows that seem to be data stand above the table.
std::size_t rowsAboveFirstDate(std::span<const CsvRow> rows);
std::size_t rowsAboveNames(std::span<const CsvRow> rows, const ColumnChoice& choice);

// 2. columns.cpp: which columns to read. What it learns on the way goes into `cells`.
struct Columns {
  std::size_t price;
  std::optional<std::size_t> date{};
  std::optional<std::size_t> time{};
  bool dateIsGuess = false;  // a name such as Year, which may be only a part of the date
};
Columns chooseColumns(const Layout& layout, const ColumnChoice& choice, Cells& cells);

// 3. order.cpp: the rows oldest first, less those without a price.
void orderRows(Cells& cells, Order order, bool dateIsGuess);

// table.cpp collects the rows between steps 2 and 3.
Cells splitTable(Layout layout, const InputOptions& options);

}  // namespace trading::cli
