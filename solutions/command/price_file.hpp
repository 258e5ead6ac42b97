// The command's reader, for another program.
#pragma once

#include <string>
#include <vector>

#include <trading/trade.hpp>

namespace trading::cli {

// Reads a file with the command's options for input, and prints the reader's notes to standard
// error. Throws std::invalid_argument for a wrong option, and std::runtime_error for a bad file.
std::vector<Price> readPriceFile(const std::string& file, const std::vector<std::string>& options);

}  // namespace trading::cli
