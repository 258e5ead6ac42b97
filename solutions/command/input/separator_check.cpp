#include "input/separator_check.hpp"

namespace trading::cli {
namespace {

// Of the rows at the top, those with the most fields, which are the least likely to lack one.
std::vector<CsvRow> soundRows(const Layout& layout) {
  constexpr std::size_t rowsSeen = 50;
  std::vector<CsvRow> rows;
  std::size_t mostFields = 2;
  std::string_view text = layout.data;
  for (CsvRow row; rows.size() < rowsSeen && takeRow(text, layout.separator, row);) {
    rows.push_back(row);
    mostFields = std::max(mostFields, row.cells.size());
  }
  std::erase_if(rows, [&](const CsvRow& row) { return row.cells.size() < mostFields; });
  return rows;
}

}  // namespace

SeparatorCheck::SeparatorCheck(const Layout& layout, const Columns& columns)
    : separator_(layout.separator), width_(layout.width), columns_(columns) {
  const std::vector<CsvRow> rows = soundRows(layout);
  for (std::size_t column = 0; column <= columns.price + 1; ++column) {
    std::vector<std::string_view> cells;
    cells.reserve(rows.size());
    for (const CsvRow& row : rows) cells.push_back(row[column]);
    forms_.emplace_back(cells, /*areLabels=*/column == columns.date);
  }
}

void SeparatorCheck::refuseIfSplitByAnother(std::string_view line) const {
  CsvRow row;
  for (const char other : {',', ';', '\t', '|', ' '}) {
    std::string_view text = line;
    if (other == separator_) continue;
    takeRow(text, other, row);
    if (std::ranges::count_if(row.cells, isValue) > 1 && (other != ' ' || isDate(row[0])))
      throw ParseError{line, "has another separator or spaces; use one of , ; or a tab throughout"};
  }
}

void SeparatorCheck::refuseIfARow(const CsvRow& row) const {
  if (row.cells.size() >= width_) return;
  // "Jan 11,7;buy" has words in the place of its price, and yet it is no footnote.
  const bool goesOnFromALabel = row.filled > 1 && forms_[0].isLike(row[0]) && hasDigit(row.line);
  if (goesOnFromALabel || lacksASeparator(row)) refuse(row);
}

void SeparatorCheck::refuseIfItHidesAPrice(const CsvRow& row) const {
  if (row.cells.size() >= width_) return;
  const bool isANumberAlone =
      row.cells.size() == 1 && columns_.price > 0 && isNumber(row[0]) && !endsInADate(row);
  if (isANumberAlone || lacksASeparator(row)) refuse(row);
}

bool SeparatorCheck::lacksASeparator(const CsvRow& row) const {
  if (columns_.price == 0) {
    return columns_.date == 1 && !forms_[1].isLike(row[1]) && forms_[1].followsANumber(row[0]);
  }
  return forms_[0].startsLike(row[0]) && (joinsTwoFields(row) || mayEndInItsPrice(row));
}

// As in "Tue 3" or "Tue,9 3,500". An opening price of 9.5 among whole ones is only one field.
bool SeparatorCheck::joinsTwoFields(const CsvRow& row) const {
  for (std::size_t column = 0; column < std::min(columns_.price, row.cells.size()); ++column) {
    if (column > 0 && isNumber(row[column])) continue;
    if (forms_[column].goesOnToANumber(row[column])) return true;
  }
  return false;
}

// The row stops short of the price's column, as "23" does for "2,3", and "Tue,9.3" for "Tue,9,3".
bool SeparatorCheck::mayEndInItsPrice(const CsvRow& row) const {
  const std::string_view last = row.cells.back();
  if (row.cells.size() > columns_.price || !hasDigit(last) || endsInADate(row)) return false;
  return forms_[0].isLike(row[0]) || isNumber(last);
}

bool SeparatorCheck::endsInADate(const CsvRow& row) const {
  const std::size_t last = row.cells.size() - 1;
  return (last == columns_.date || last == columns_.time) && forms_[last].isADateAlone(row[last]);
}

void SeparatorCheck::refuse(const CsvRow& row) const {
  const std::string gap = separator_ == '\t' ? "a tab" : inQuotes({&separator_, 1});
  throw ParseError{row.line, "may lack a separator; give it " + std::to_string(width_) +
                                 " fields with " + gap +
                                 " between them, even if some are empty, or remove it"};
}

}  // namespace trading::cli
