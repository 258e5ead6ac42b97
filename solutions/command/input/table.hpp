// The steps from a table to its cells, in order.
#pragma once

#include "input/cells.hpp"
#include "input/date.hpp"

namespace trading::cli {

// What data holds and a title or a header does not.
inline bool isValue(std::string_view cell) { return isNumber(cell) || isDate(cell); }

// 1. layout.cpp: where the header and the data are, or nothing if the text is not a table.
struct Layout {
  char separator;
  std::vector<CsvRow> header;
  std::size_t width;
  std::string_view data;
};
bool isHeaderAlone(std::string_view text, const ColumnChoice& choice);
std::optional<Layout> findLayout(std::string_view text, const ColumnChoice& choice,
                                 char decimalMark);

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
Cells splitTable(Layout layout, const ColumnChoice& choice, Order order);

}  // namespace trading::cli
