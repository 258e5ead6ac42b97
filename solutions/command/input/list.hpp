// Lists: in brackets, on one line, or one price a line.
#pragma once

#include "input/cells.hpp"

namespace trading::cli {

// A shortcut past all the other stages for the kata's own input: small whole numbers, with the same
// gap after each. Gives up on anything else.
std::optional<std::vector<Price>> readPlainList(std::string_view text, Warnings& warnings);

// The text from the opening bracket on, if it starts with one or with something like "prices =".
std::optional<std::string_view> findBracket(std::string_view text);

void requireNoColumnChoice(std::string_view list, const ColumnChoice& column);
Cells splitList(std::string_view text, const MissingMarks& missing);
Cells splitSingleColumn(std::string_view text, const InputOptions& options);

// list_gaps.cpp: the gaps between prices may be inside them, as in "1,000,1,050" or "1,5 2,5".
void refuseGapsInsideNumbers(std::span<const std::string_view> all);

}  // namespace trading::cli
