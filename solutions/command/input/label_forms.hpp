// What the cells of one column look like, so that they can be found in a line that was not split.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace trading::cli {

// A text is like a cell if it has the same parts in the same order, whatever punctuation stands
// between them. Any number is like any other, and so are two weekdays or two months.
class LabelForms {
 public:
  // If the labels differ in words that are not known, as "lun" and "jue" do, any word may be one.
  LabelForms(const std::vector<std::string_view>& cells, bool areLabels);

  // "Wed" beside "Mon" and "Tue".
  bool isLike(std::string_view text) const;

  // "Wed was a holiday", as well as the others here.
  bool startsLike(std::string_view text) const;

  // "Wed 5", "Wed: $5" or "Wed5".
  bool goesOnToANumber(std::string_view text) const;

  // "5 Wed".
  bool followsANumber(std::string_view text) const;

  // "2024-01-11", but not "2024-01-115". Nor "Day 3" or "3", which cannot be told from a shorter
  // label with a price run into it.
  bool isADateAlone(std::string_view text) const;

 private:
  // What is left of `text` after a start that is like `cell`.
  std::optional<std::string_view> after(std::string_view cell, std::string_view text) const;
  bool takeAlike(std::string_view& text, std::string_view part) const;

  std::vector<std::string_view> cells_;
  bool takesAnyWord_ = false;
};

}  // namespace trading::cli
