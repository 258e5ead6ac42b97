#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "input/input.hpp"

namespace trading::cli {

struct Options {
  std::string file = "-";
  std::optional<std::string> prices;
  InputOptions input;
  std::string solver;
  bool listSolvers = false;
  bool totalOnly = false;
  bool explain = false;
  std::string svgFile;
};

// The options, or the exit status once help or the fault in the call has been printed.
std::variant<Options, int> parseOptions(int argc, char** argv);

// Only the options that say how to read the input. Throws std::invalid_argument.
InputOptions parseInputOptions(const std::vector<std::string>& arguments);

}  // namespace trading::cli
