// Finds a table's separator, header and first row of data, from the rows at its top.
#include <map>
#include <span>

#include "input/stages.hpp"

namespace trading::cli {
namespace {

using Rows = std::vector<CsvRow>;

// Room for a long preamble. The other two keep the search quick in a very wide or long text.
constexpr std::size_t mostTopRows = 200;
constexpr std::size_t mostTopCells = 200'000;
constexpr std::size_t longestHeaderAlone = 65'536;

Rows topRows(std::string_view text, char separator) {
  Rows rows;
  CsvRow row;
  for (std::size_t cells = 0;
       rows.size() < mostTopRows && cells < mostTopCells && takeRow(text, separator, row);) {
    cells += row.cells.size();
    rows.push_back(row);
  }
  return rows;
}

bool isKnownHeader(const CsvRow& row, const ColumnChoice& choice) {
  return row.cells.size() > 1 && !hasValue(row) &&
         std::ranges::any_of(row.cells, [&](auto cell) { return isKnownName(cell, choice); });
}

// "7," is a line of a single column, but "2024-02-27," is a row that lacks its price.
bool isTableRow(const CsvRow& row) {
  return row.cells.size() > 1 &&
         (row.filled > 1 ? hasValue(row) : isDate(row[0]) && !isNumber(row[0]));
}

// The separator that leaves the most numbers, dates and known names standing. Two a row is enough:
// splitting numbers at their commas would win a plain count.
char chooseSeparator(std::string_view text, const ColumnChoice& choice) {
  const auto score = [&](char separator) {
    std::ptrdiff_t points = 0;
    for (const CsvRow& row : topRows(text, separator)) {
      if (isKnownHeader(row, choice)) points += 2;
      if (isTableRow(row))
        points += std::min<std::ptrdiff_t>(2, std::ranges::count_if(row.cells, isValue));
    }
    return points;
  };
  constexpr std::string_view separators = "\t;,";
  return *std::ranges::max_element(separators, {}, score);
}

Rows::const_iterator firstFullRow(Rows::const_iterator begin, Rows::const_iterator end) {
  std::map<std::size_t, int> rowsOfWidth;
  for (auto row = begin; row != end; ++row)
    rowsOfWidth[row->cells.size()] += isTableRow(*row) ? 1 : 0;
  const auto usual = std::max_element(rowsOfWidth.rbegin(), rowsOfWidth.rend(),
                                      [](auto a, auto b) { return a.second < b.second; });
  return std::find_if(begin, end, [&](const CsvRow& row) {
    return row.cells.size() == usual->first && isTableRow(row);
  });
}

ModelRows chooseModels(const Rows& rows, Rows::const_iterator data) {
  auto first = firstFullRow(data, rows.end());
  if (first == rows.end()) first = data;
  const auto fields = [](const CsvRow& row) { return row.cells.size(); };
  return {*first, first + 1 == rows.end() ? *first : first[1],
          fields(*std::ranges::max_element(rows, {}, fields))};
}

// Without a header, the commas of "1,5" or "1,200.50" may belong to the numbers.
bool isSingleColumn(std::span<const CsvRow> rows, const ColumnChoice& choice, char decimalMark) {
  if (mayBeATitle(rows[0].line, choice)) {
    rows = rows.subspan(1);
  } else if (isPriceName(rows[0].line, choice)) {
    return true;
  }
  const auto doubtful = std::ranges::find_if(rows, [](const CsvRow& row) {
    std::string cell(soleCell(row.line));
    if (cell.find(", ") == std::string::npos) std::erase(cell, ' ');  // "1 200,50"
    return row.filled > 1 && isNumber(cell);
  });
  if (doubtful == rows.end() || choice.number > 1) return false;
  const auto hasNoComma = [](const CsvRow& row) { return row.cells.size() == 1; };
  if (decimalMark == ',' || std::ranges::any_of(rows, hasNoComma)) return true;
  if (!choice.name.empty()) return false;
  if (decimalMark == '.') return true;
  throw ParseError{
      doubtful->line,
      "may be one number or a row of a table; say which with --decimal-mark or --column"};
}

std::vector<std::string_view> numbersInColumn(std::span<const CsvRow> rows, std::size_t column) {
  std::vector<std::string_view> numbers;
  for (const CsvRow& row : rows) {
    if (isNumber(row[column])) numbers.push_back(row[column]);
  }
  return numbers;
}

// Whether the first of the rows, although it holds numbers, names the columns of the others.
bool startsWithHeader(std::span<const CsvRow> rows, const ColumnChoice& choice, char separator,
                      char decimalMark) {
  if (rows.size() < 2 || rows[1].cells.size() < rows[0].cells.size()) return false;
  const std::string_view corner = rows[0][0];
  if (isKnownName(corner, choice)) return isValue(rows[1][0]);  // "Date,7203"
  if (!numbersTheColumns(rows[0])) return false;
  if (corner == "0") {
    if (separator == ',' && isSingleColumn(rows.subspan(1), choice, decimalMark)) return false;
    // "0,1" above "1,5" is day 0 at a price of 1.
    const bool hasDays = isPlainCount(rows[1][0]) && countsUp(numbersInColumn(rows, 0));
    if (rows[0].cells.size() > 2 || !hasDays) return true;
    refuseIfAboveDecimals(rows[0].line, numbersInColumn(rows.subspan(1), 1));
    return false;
  }
  // "Mon,0" is a price of 0.
  return corner.empty() || isAnyOf(corner, unitNames);
}

// Rows such as "Decimals;2" hold numbers, but no date where the row in the middle has one.
std::size_t rowsAboveFirstDate(std::span<const CsvRow> rows) {
  const std::vector<std::string_view>& middle = rows[rows.size() / 2].cells;
  const std::size_t column = std::ranges::find_if(middle, isDateLike) - middle.begin();
  const auto isDated = [&](const CsvRow& row) { return isDateLike(row[column]); };
  const auto first = std::ranges::find_if(rows, isDated);
  return 2 * std::ranges::count_if(rows, isDated) > rows.end() - first ? first - rows.begin() : 0;
}

}  // namespace

bool numbersTheColumns(const CsvRow& row) {
  const std::size_t first = hasDigit(row[0]) ? 0 : 1;  // an index may have a name, or none
  for (std::size_t i = first; i < row.cells.size(); ++i) {
    if (row[i] != std::to_string(i - first)) return false;
  }
  return row.cells.size() > 1;
}

void refuseIfAboveDecimals(std::string_view line, std::span<const std::string_view> pricesBelow) {
  if (pricesBelow.empty() || !std::ranges::all_of(pricesBelow, hasDecimals)) return;
  throw ParseError{line,
                   "may be a header, since every price under it has decimals; remove it if it is "
                   "one, or else write its price with decimals too"};
}

bool isHeaderAlone(std::string_view text, const ColumnChoice& choice) {
  if (text.size() > longestHeaderAlone) return false;
  const Rows rows = topRows(text, chooseSeparator(text, choice));
  if (rows.empty() || rows.size() == mostTopRows || std::ranges::any_of(rows, hasValue))
    return false;
  return isKnownHeader(rows.back(), choice) ||
         (rows.size() == 1 && isKnownName(rows[0][0], choice));
}

std::optional<Layout> findLayout(std::string_view text, const ColumnChoice& choice,
                                 char decimalMark) {
  const char separator = chooseSeparator(text, choice);
  const Rows rows = topRows(text, separator);
  const auto isKnown = [&](const CsvRow& row) { return isKnownHeader(row, choice); };
  const auto known = std::ranges::find_if(rows, isKnown);
  auto data = std::find_if(known, rows.end(), hasValue);
  if (data == rows.end()) data = firstFullRow(rows.begin(), rows.end());
  if (data == rows.end()) return std::nullopt;
  // A row that lacks its note is not full, and yet it is no title.
  const std::size_t column = std::ranges::find_if(data->cells, isValue) - data->cells.begin();
  while (data != rows.begin() && isValue(data[-1][column])) --data;
  if (known == rows.end() && startsWithHeader({data, rows.end()}, choice, separator, decimalMark))
    ++data;
  data += static_cast<std::ptrdiff_t>(rowsAboveFirstDate({data, rows.end()}));
  const ModelRows models = chooseModels(rows, data);
  const auto isARow = [&](const CsvRow& row) {
    return !isKnown(row) && !numbersTheColumns(row) && startsLikeARow(row, models);
  };
  while (data != rows.begin() && isARow(data[-1])) --data;
  const auto stray = std::find_if(rows.begin(), data, [&](const CsvRow& row) {
    return row.cells.size() == models.first.cells.size() && row.filled > 1 && isARow(row);
  });
  if (stray != data)
    throw ParseError{stray->line, "stands above the header; remove it, or move the header up"};

  // The header is the last row with a known name, or else the last with several fields, together
  // with the other rows of its width.
  const auto hasSeveralFields = [](const CsvRow& row) { return row.cells.size() > 1; };
  const auto above = std::make_reverse_iterator(data);
  auto header = std::find_if(above, rows.rend(), isKnown);
  if (header == rows.rend()) header = std::find_if(above, rows.rend(), hasSeveralFields);
  if (header == rows.rend() && separator == ',' && isSingleColumn(rows, choice, decimalMark))
    return std::nullopt;

  const std::size_t width = (header == rows.rend() ? models.first : *header).cells.size();
  Layout layout{separator, {rows.begin(), data}, {}, width, {data->line.begin(), text.end()},
                models};
  std::copy_if(rows.begin(), data, std::back_inserter(layout.header),
               [&](const CsvRow& row) { return row.cells.size() == layout.width; });
  return layout;
}

}  // namespace trading::cli
