// Lines and fields, quoted as in RFC 4180.
#pragma once

#include <optional>
#include <vector>

#include "input/text.hpp"

namespace trading::cli {

struct CsvRow {
  std::string_view line;
  std::vector<std::string_view> cells;  // without their quotes and padding
  std::size_t filled = 0;               // the cells after this many are empty

  std::string_view operator[](std::size_t column) const {
    return column < cells.size() ? cells[column] : line.substr(0, 0);
  }
};

// What is inside the quotes that `text` starts with, if they close.
std::optional<std::string_view> takeQuoted(std::string_view& text);

// Passes over blank lines, comments and code fences.
std::string_view pastIgnoredLines(std::string_view text);

// Takes the next row that is not empty from `text`. Returns false at the end.
bool takeRow(std::string_view& text, char separator, CsvRow& row);

// A line as the one cell of a single column.
std::string_view soleCell(std::string_view line);

}  // namespace trading::cli
