// Keeps a mistyped row from passing for a title, a footnote or a day without trading.
#include "input/stages.hpp"

namespace trading::cli {
namespace {

bool haveOneShape(std::string_view part, std::string_view other, bool isAnyWordAlike) {
  if (part.empty() || isDigit(part[0]) != isDigit(other[0])) return false;
  return isDigit(part[0]) || isAnyWordAlike || equalButForCase(part, other) ||
         (weekdayNamed(part) != 0 && weekdayNamed(other) != 0) ||
         (monthNamed(part) != 0 && monthNamed(other) != 0);
}

// What is left of `text` after a start in the shape of `label`, whatever the punctuation.
std::optional<std::string_view> after(std::string_view label, std::string_view text,
                                      bool isAnyWordAlike = false) {
  std::optional<std::string_view> rest;
  for (std::string_view part = takePart(label); !part.empty(); part = takePart(label)) {
    if (!haveOneShape(takePart(text), part, isAnyWordAlike)) return std::nullopt;
    rest = text;
  }
  return rest;
}

// In a table of more than two columns, one word after a number may be a field, as in "Wed 5 buy".
bool goesOnInWords(std::string_view rest, std::size_t columns) {
  const std::string_view field = rest.substr(0, rest.find_first_of(",;\t|"));
  const std::string_view beforeANumber = field.substr(0, field.find_first_of(decimalDigits));
  return countWords(beforeANumber) > 0 || countWords(field) > (columns > 2 ? 1 : 0);
}

std::size_t digitsAtTheEnd(std::string_view text) {
  return std::find_if_not(text.rbegin(), text.rend(), isDigit) - text.rbegin();
}

// "3," or "2024-01-11". But "23" may be day 2 at a price of 3, and so may "Jan 23".
bool isADayAlone(const CsvRow& row, const CsvRow& model, const Columns& columns) {
  const std::size_t last = row.filled - 1;
  const std::string_view day = row[last];
  const bool isLabel = last == columns.date || last == columns.time ||
                       std::ranges::count(columns.counters, last) > 0;
  const std::optional<std::string_view> rest = after(model[last], day);
  if (!isLabel || !rest || hasDigit(*rest)) return false;
  const bool endsInASeparator = row.cells.size() > row.filled;
  const bool isWholeDate = isDate(day) || isYear(day) || last == columns.time;
  return endsInASeparator || (isWholeDate && digitsAtTheEnd(day) <= digitsAtTheEnd(model[last]));
}

// As "Wed" and "Feb 9,0.24 Dividend" do. But "Wed 5 USD" has a number run into its label.
bool endsInWords(const CsvRow& row, const CsvRow& model) {
  if (hasDigit(after(model[0], row[0]).value_or(""))) return false;
  const std::string_view last = row[row.filled - 1];
  return !hasDigit(last) || countWords(last.substr(last.find_last_of(decimalDigits))) > 0;
}

}  // namespace

bool startsLikeARow(const CsvRow& line, const ModelRows& models) {
  const CsvRow& model = models.first;
  // Only a line that lacks a separator can have two of its fields run together.
  const bool isShort = line.cells.size() < models.mostFields;
  // Where words that are not known stand in for a date, as "lun" and "jue" do, any word may.
  const bool isAnyWordAlike =
      isShort && hasDigit(line.line) && !isDate(model[1]) && !after(model[0], models.second[0]);
  const auto startsLike = [&](std::string_view label, std::string_view cell) {
    const std::optional<std::string_view> rest = after(label, cell, isAnyWordAlike);
    return rest && !goesOnInWords(*rest, models.mostFields) && (isShort || !hasDigit(*rest));
  };
  const std::string_view twoFields = model.line.substr(0, model[1].end() - model.line.begin());
  if (startsLike(model[0], line[0]) || (isShort && startsLike(twoFields, line[0]))) return true;
  // In "Price,Day", the label comes second.
  return !isNumber(model[1]) && readCount(model[1]) && startsLike(model[1], line[1]);
}

void checkShortRow(const CsvRow& row, bool hasPrice, const Layout& layout, const Columns& columns) {
  if (isNumber(row[columns.lastOfNumbers])) return;
  const CsvRow& model = layout.models.first;
  if (!hasPrice && (endsInWords(row, model) || isADayAlone(row, model, columns))) return;
  const std::string gap = layout.separator == '\t' ? "a tab" : inQuotes({&layout.separator, 1});
  throw ParseError{row.line, "may lack a separator; give it " + std::to_string(layout.width) +
                                 " fields with " + gap +
                                 " between them, even if some are empty, and put quotes around any "
                                 "price that has a comma"};
}

}  // namespace trading::cli
