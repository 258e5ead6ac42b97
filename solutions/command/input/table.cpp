// Collects a table's prices, and puts them in order by date.
#include "input/stages.hpp"

namespace trading::cli {
namespace {

// Follows every way to read the dates down the column, and drops those that stop making sense.
class DateOrder {
 public:
  void add(std::string_view date, std::string_view line) {
    const Readings readings = readDate(date);
    for (std::size_t i = 0; i < readings.size(); ++i) courses_[i].add(readings[i], date);
    if (firstDate_.empty()) firstDate_ = date;
    if (std::ranges::any_of(courses_, &Course::fits)) return;

    const std::string advice =
        "; look for a totals row or several stocks in one column, or take the rows as they stand "
        "with --file-order";
    for (const Course& course : courses_) {
      if (course.readable) throw Refusal{course.faultyDate, course.fault + advice};
    }
    if (date.empty()) throw Refusal{line, "has no date" + advice};
    throw Refusal{date, "cannot be read as a date like the others in its column" + advice};
  }

  bool isNewestFirst() const {
    const auto runs = [&](int direction) {
      return std::ranges::any_of(courses_, [=](const Course& course) {
        return course.fits() && course.direction == direction;
      });
    };
    if (runs(1) && runs(-1)) {
      throw Refusal{firstDate_,
                    "starts dates that run forwards or backwards, depending on whether day, month "
                    "or year comes first; write the year first and in full, or use --file-order"};
    }
    return runs(-1);
  }

 private:
  struct Course {
    bool readable = true;
    std::optional<long double> last;
    int direction = 0;
    const char* fault = nullptr;
    std::string_view faultyDate;

    bool fits() const { return readable && fault == nullptr; }

    void add(std::optional<long double> moment, std::string_view date) {
      if (!moment) {
        readable = false;
      } else if (last && fault == nullptr) {
        const int step = (*moment > *last) - (*moment < *last);
        if (direction == 0) direction = step;
        if (step != direction) fault = "breaks the order of the dates";
        if (step == 0) fault = "repeats the date before it";
        faultyDate = date;
      }
      last = moment;
    }
  };

  std::array<Course, Readings{}.size()> courses_;
  std::string_view firstDate_;
};

// With no date beside it, a mistyped first price would pass for one more header row.
void refusePriceInHeader(const Layout& layout, std::size_t price) {
  bool belowName = false;
  for (const Row& row : layout.header) {
    if (belowName && std::ranges::any_of(row[price], isDigit))
      throw Refusal{row[price], "is not a number"};
    belowName = belowName || (!row[price].empty() && row.filled > 1);
  }
}

}  // namespace

Cells splitTable(const Layout& layout, const InputOptions& options) {
  if (layout.data.empty()) return {};
  const auto [price, date] = chooseColumns(layout, options);
  if (!date) refusePriceInHeader(layout, price);
  const bool byDate = date && !options.fileOrder;
  // A comma that ends every line is not a column for a split number to spill into.
  std::size_t named = layout.header.empty() ? layout.width : 0;
  for (const Row& row : layout.header) named = std::max(named, row.filled);

  Cells cells;
  cells.fromSemicolonTable = layout.separator == ';';
  DateOrder order;
  std::string_view text = layout.data;
  for (Row row; takeRow(text, layout.separator, row);) {
    if (row.cells.size() > layout.width && row.filled > named) {
      throw Refusal{row.line, "has " + std::to_string(row.filled) + " fields where the table has " +
                                  std::to_string(named) +
                                  " columns; a number with a comma in it needs quotes"};
    }
    const bool traded = cells.add(row[price]);
    if (byDate && (traded || !row[*date].empty())) order.add(row[*date], row.line);
    if (date && traded && options.wantDates) cells.dates.push_back(row[*date]);
  }

  const bool reversed = order.isNewestFirst();
  if (reversed) {
    std::ranges::reverse(cells.prices);
    std::ranges::reverse(cells.dates);
  }
  cells.note = "read column " + describeColumn(layout, price) + "; " +
               std::to_string(cells.skipped) + (cells.skipped == 1 ? " row" : " rows") +
               " skipped; " +
               (reversed ? "reversed to run oldest first"
                : byDate ? "in order by date"
                         : "in the file's order");
  return cells;
}

}  // namespace trading::cli
