#pragma once

#include <optional>
#include <variant>

#include "tests/judge/checks.hpp"
#include "tests/judge/outcome.hpp"

namespace kata_try {

struct Options {
  Words files;
  std::optional<Series> prices;
  Calls given;
  double budgetSeconds = 60;
  bool bounds = false;
  bool noBench = false;
  bool markdown = false;
};

// The options, or the exit status once help or the fault in the call has been printed.
std::variant<Options, int> parseOptions(int argc, char** argv);

}  // namespace kata_try
