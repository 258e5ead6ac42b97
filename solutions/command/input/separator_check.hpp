// A row whose separator is mistyped has too few fields. It must not pass for a title, a footnote or
// a day without trading.
#pragma once

#include "input/label_forms.hpp"
#include "input/stages.hpp"

namespace trading::cli {

class SeparatorCheck {
 public:
  SeparatorCheck(const Layout& layout, const Columns& columns);

  // For any line: another separator would split it into several numbers or dates.
  void refuseIfSplitByAnother(std::string_view line) const;

  // For a line above or under the data, where a sentence or a number may stand too.
  void refuseIfARow(const CsvRow& row) const;

  // For a row of the data.
  void refuseIfItHidesAPrice(const CsvRow& row) const;

 private:
  bool lacksASeparator(const CsvRow& row) const;
  bool joinsTwoFields(const CsvRow& row) const;
  bool mayEndInItsPrice(const CsvRow& row) const;
  bool endsInADate(const CsvRow& row) const;
  [[noreturn]] void refuse(const CsvRow& row) const;

  char separator_;
  std::size_t width_;
  const Columns& columns_;
  std::vector<LabelForms> forms_;  // of each column up to the price, and of the one after it
};

}  // namespace trading::cli
