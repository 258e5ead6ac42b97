// Chooses a table's price column: the user's choice, or a usual name, or the only one that can be.
#include <charconv>

#include "input/survey.hpp"

namespace trading::cli {
namespace {

// As "0, 1, 2" and "Day 1, Day 2" do. Rising prices hardly start so low and keep such steps.
bool numbersTheRows(const Column& column) {
  const auto countsFrom = [&](std::int64_t next) {
    return std::ranges::all_of(column.sample, [&](std::string_view cell) {
      const std::optional<Count> count = readCount(cell);
      return count && count->value == next++ && isWhole(cell);  // "1.00" is an amount
    });
  };
  return column.sample.size() > 1 && (countsFrom(0) || countsFrom(1));
}

class PriceChooser {
 public:
  PriceChooser(const Survey& columns, std::string_view header)
      : columns_(columns), header_(header) {}

  std::size_t byChoice(const ColumnChoice& choice) const {
    if (choice.number >= 1 && choice.number <= columns_.size()) return choice.number - 1;
    const std::string name = normalizeHeader(choice.name);
    const auto fits = [&](std::size_t i) { return columns_[i].isNamed(name); };
    if (const auto named = theOnly(fits, "named " + inQuotes(choice.name))) return *named;
    refuse("has no column " + inQuotes(choice.name));
  }

  std::optional<std::size_t> byUsualName() const {
    for (const std::string_view name : priceNames) {
      const auto fits = [&](std::size_t i) {
        return columns_[i].isNamed(name) && !columns_[i].isDated();
      };
      if (const auto named = theOnly(fits, "named " + inQuotes(name))) return named;
    }
    return std::nullopt;
  }

  std::size_t byElimination() const {
    const auto fits = [&](std::size_t i) { return columns_[i].holdsNumbers() && !isLabel(i); };
    const std::optional<std::size_t> only = theOnly(fits, "of numbers");
    if (!only) refuse("has no column of numbers that could be prices");
    if (*only == 0 && countsUp(columns_[0].sample))
      refuse("has no plain numbers but a first column that counts up");
    if (columns_[*only].isNamedAnyOf(quantityNames)) refuse("has no plain numbers but a quantity");
    refuseRivalsOf(*only);
    return *only;
  }

 private:
  [[noreturn]] void refuse(std::string cause) const {
    constexpr std::size_t mostColumnsListed = 40;  // a few lines of a terminal
    cause += "; choose with --column NAME or --column N from";
    for (std::size_t i = 0; i < std::min(columns_.size(), mostColumnsListed); ++i)
      cause += (i == 0 ? " " : ", ") + columns_[i].description;
    throw ParseError{header_, cause};
  }

  std::optional<std::size_t> theOnly(const auto& fits, const std::string& kind) const {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (!fits(i)) continue;
      if (found) refuse("has several columns " + kind);
      found = i;
    }
    return found;
  }

  bool isLabel(std::size_t i) const {
    const Column& column = columns_[i];
    return column.isDated() || column.isNamedForAUnit() || column.isNamedAnyOf(numberedDateNames) ||
           column.holdsTimesOfDay() || (i == 0 && numbersTheRows(column));
  }

  // If the prices are written like "10 kr", "110-16" or "101,5%", the plain numbers are the volume.
  void refuseRivalsOf(std::size_t price) const {
    bool hasLabels = false;
    for (std::size_t i = 0; i < columns_.size(); ++i) hasLabels = hasLabels || isLabel(i);
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      const Column& rival = columns_[i];
      if (i == price || isLabel(i) || !rival.changes() || !rival.mostly(hasDigit)) continue;
      if (rival.isSparseBeside(columns_[price])) continue;
      if (i > price && rival.holdsPercentages()) continue;  // the change of the price
      // One column may hold the dates, in a spelling that is not read.
      if (!rival.holdsAmounts() && !std::exchange(hasLabels, true)) continue;
      refuse("has cells such as " + inQuotes(rival.sample.back()) +
             ", which may be the prices, but cannot be read with a unit, a space or other text");
    }
  }

  const Survey& columns_;
  std::string_view header_;
};

}  // namespace

ColumnChoice::ColumnChoice(std::string_view text) : name(text) {
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr != end) number = 0;
}

std::size_t choosePrice(const Survey& columns, std::string_view header,
                        const ColumnChoice& choice) {
  const PriceChooser chooser(columns, header);
  if (!choice.name.empty()) return chooser.byChoice(choice);
  if (const auto named = chooser.byUsualName()) return *named;
  return chooser.byElimination();
}

}  // namespace trading::cli
