#pragma once

#include <optional>
#include <stdexcept>
#include <variant>

#include "bench/row.hpp"
#include "plumbing/text.hpp"

namespace trading::bench {

using plumbing::Path;
using plumbing::Words;

// The call was at fault, and not a result. The exit status is 2.
struct WrongCall : std::runtime_error {
  using runtime_error::runtime_error;
};

struct Options {
  Scope scope;
  bool markdown = false;
  bool counts = false;
  std::optional<std::string> revision;
  Words builds;
  std::optional<double> failIfSlowerPercent;
  std::optional<std::string> priceFile;
  Words priceFileOptions;
  Words googleFlags;

  // The judge passes these, and --counts the next two, to a benchmark that they start.
  std::string answersFolder;
  Words answers;
  std::string countedModule;
  Words countedRows;
};

// The options, or the exit status once help has been printed. Throws WrongCall.
std::variant<Options, int> parseOptions(const Words& arguments);

}  // namespace trading::bench
