#include "tests/judge/options.hpp"

#include <cstdlib>

#include "bench/compare/arguments.hpp"
#include "input/input.hpp"

namespace kata_try {

const char* const usage = R"(Usage: ./kata try [OPTIONS] FILE...

Checks each answer, in C++, Java (FILE.java) or Python (FILE.py). Those in C++ are then compared with
the first and with the built-in solvers. To start, copy tests/answers/starter.cpp.
  -p, --prices LIST  run this one input, and show what the answer returns and prints
  --bounds           input just outside the kata's bounds must throw
  --budget SECONDS   CPU time for one answer's checks; the default is 60
  --no-bench         do not time anything
  --markdown         write the result as Markdown
CXXFLAGS is added to the builds of answers in C++.
Exit status: 0 all pass, 1 one fails or is too slow to finish, 2 one cannot be run.
)";

namespace {

Series readPrices(std::string list, bool anyPrices) try {
  const trading::cli::Series series = trading::cli::readSeries(list, {.strict = !anyPrices});
  if (series.decimals > 0) throw std::invalid_argument("-p takes whole numbers");
  return series.prices;
} catch (const trading::cli::BadInput& error) {
  throw std::invalid_argument(
      std::string("-p takes whole numbers, within the kata's bounds unless you add --bounds; ") +
      error.what());
}

}  // namespace

Options parseOptions(std::vector<std::string> arguments) {
  using trading::bench::takeFlag;
  using trading::bench::takeValue;
  Options options;
  options.help = takeFlag(arguments, "--help") || takeFlag(arguments, "-h");
  options.bounds = takeFlag(arguments, "--bounds");
  options.bench = !takeFlag(arguments, "--no-bench");
  options.markdown = takeFlag(arguments, "--markdown");
  for (const char* flag : {"-p", "--prices"}) {
    if (const auto list = takeValue(arguments, flag))
      options.prices = readPrices(*list, options.bounds);
  }
  if (const auto seconds = takeValue(arguments, "--budget")) {
    char* end = nullptr;
    options.budgetSeconds = std::strtod(seconds->c_str(), &end);
    if (*end != '\0' || !(options.budgetSeconds > 0 && options.budgetSeconds < 1e9))
      throw std::invalid_argument("--budget takes a number of seconds");
  }
  for (const std::string& file : arguments) {
    if (file.starts_with('-') && !options.help)
      throw std::invalid_argument("unknown option " + file + "; see --help");
  }
  options.files = std::move(arguments);
  return options;
}

}  // namespace kata_try
