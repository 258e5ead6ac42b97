#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/judge/checks.hpp"

namespace kata_try {

extern const char* const usage;

struct Options {
  std::vector<std::string> files;
  std::optional<Series> prices;
  double budgetSeconds = 60;
  bool bounds = false;
  bool bench = true;
  bool markdown = false;
  bool help = false;
};

// Throws std::invalid_argument for a wrong call.
Options parseOptions(std::vector<std::string> arguments);

}  // namespace kata_try
