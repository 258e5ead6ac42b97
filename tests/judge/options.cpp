#include "tests/judge/options.hpp"

#include <CLI/CLI.hpp>

#include "input/input.hpp"

namespace kata_try {
namespace {

constexpr const char* purpose =
    R"(Checks each answer, in C++, Java (FILE.java) or Python (FILE.py). Those in C++ are then compared with
the first and with the built-in solvers. To start, copy tests/answers/starter.cpp, .java or .py.)";

constexpr const char* footer =
    R"(An EXPRESSION is in the answer's own language, as in --total 'Trader().best(prices)'.
CXXFLAGS is added to the builds of answers in C++.
Exit status: 0 all pass, 1 one fails or is too slow to finish, 2 one cannot be run.)";

Series readPrices(std::string list, bool anyPrices) try {
  const trading::cli::ParsedPrices parsed = trading::cli::readSeries(list, {.strict = !anyPrices});
  if (parsed.decimals > 0) throw CLI::ValidationError("-p takes whole numbers");
  return parsed.prices;
} catch (const trading::cli::BadInput& error) {
  throw CLI::ValidationError(
      std::string("-p takes whole numbers, within the kata's bounds unless you add --bounds; ") +
      error.what());
}

}  // namespace

std::variant<Options, int> parseOptions(int argc, char** argv) {
  Options options;
  std::string list;
  CLI::App app(purpose, "./kata try");
  app.footer(footer);
  app.add_option("FILE", options.files, "The answers")->type_name("");
  const auto* prices =
      app.add_option("-p,--prices", list,
                     "Run this one input, and show what the answer returns and prints")
          ->type_name("LIST");
  for (const Function function : bothFunctions) {
    const auto keep = [&options, function](const std::string& text) {
      options.given[function] = text;
    };
    app.add_option_function<std::string>(
           std::string("--") + keyOf(function), keep,
           std::string("What to call on prices, in place of ") + nameOf(function))
        ->type_name("EXPRESSION")
        ->check([](const std::string& text) { return text.empty() ? "is empty" : ""; });
  }
  app.add_flag("--bounds", options.bounds, "Input just outside the kata's bounds must throw");
  app.add_option("--budget", options.budgetSeconds,
                 "CPU time for one answer's checks; the default is 60")
      ->type_name("SECONDS");
  app.add_flag("--no-bench", options.noBench, "Do not time anything");
  app.add_flag("--markdown", options.markdown, "Write the result as Markdown");

  try {
    app.parse(argc, argv);
    if (options.files.empty()) throw CLI::RequiredError("FILE");
    if (!(options.budgetSeconds > 0 && options.budgetSeconds < 1e9))
      throw CLI::ValidationError("--budget takes a number of seconds");
    if (prices->count() > 0) options.prices = readPrices(list, options.bounds);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  return options;
}

}  // namespace kata_try
