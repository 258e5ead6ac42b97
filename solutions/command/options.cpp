#include "options.hpp"

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include <trading/solver.hpp>

#include "input/text.hpp"

namespace trading::cli {
namespace {

constexpr int wrongCall = 2;

constexpr const char* examples = R"(Examples:
  trading-report -p 7,1,5,3,6,4
  trading-report --explain -p 2,1,1,3,3,2
  trading-report --dates --column 'Adj Close' prices.csv
  seq 100 | trading-report --solver runner --total

Exit status: 0 success, 1 bad input or a failed read or write, 2 a wrong call.)";

std::string faultInSolverName(const std::string& name) try {
  solverNamed(name);
  return "";
} catch (const std::invalid_argument& error) {
  return error.what();
}

std::string faultIfEmpty(const std::string& value) { return value.empty() ? "is empty" : ""; }

void addInputOptions(CLI::App& app, InputOptions& input) {
  app.add_option_function<std::string>(
         "--column", [&](const std::string& name) { input.column = ColumnChoice(name); },
         "The price column, by name or by number from 1")
      ->type_name("NAME|N")
      ->check(faultIfEmpty);
  app.add_option_function<std::string>(
         "--decimal-mark", [&](const std::string& mark) { input.decimalMark = mark[0]; },
         "The decimal mark, where the numbers leave it in doubt")
      ->type_name(".|,")
      ->check([](const std::string& mark) -> std::string {
        return mark == "." || mark == "," ? "" : "must be . or ,";
      });
  app.add_option("--missing", input.missing,
                 "What the file writes on a day without trading; may be repeated")
      ->type_name("TEXT")
      ->allow_extra_args(false);
  auto* fileOrder = app.add_flag_callback(
      "--file-order", [&] { input.order = Order::oldestFirst; },
      "The top row is the oldest, whatever its date");
  auto* newestFirst = app.add_flag_callback(
      "--newest-first", [&] { input.order = Order::newestFirst; },
      "The top row is the newest, whatever its date");
  newestFirst->excludes(fileOrder);
  app.add_flag_callback(
         "--sort", [&] { input.order = Order::unsorted; },
         "The dates are right, and the rows are to be sorted by them")
      ->excludes(fileOrder, newestFirst);
  app.add_flag("--one-security", input.oneSecurity,
               "All the rows are of one security, though its ticker or name changes");
  app.add_flag("--strict", input.strict,
               "Allow only 30,000 days and whole prices from 0 to 10,000");
}

}  // namespace

InputOptions parseInputOptions(const std::vector<std::string>& arguments) try {
  InputOptions input;
  CLI::App app;
  addInputOptions(app, input);
  app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // CLI11 takes them from the back
  return input;
} catch (const CLI::ParseError& error) {
  throw std::invalid_argument(error.what());
}

std::variant<Options, int> parseOptions(int argc, char** argv) {
  Options options;
  options.solver = defaultSolver().name();
  std::string prices;

  CLI::App app("Prints the most profitable trades for a series of daily prices.", "trading-report");
  app.footer(examples);
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return printable(error.what()) + "\nRun with --help for more information.\n";
  });
  app.set_version_flag("--version", "trading-report " TRADING_VERSION);
  auto* file = app.add_option("FILE", options.file,
                              "A list or a table of prices; - or none for standard input")
                   ->type_name("");
  auto* list = app.add_option("-p,--prices", prices, "The prices themselves")
                   ->type_name("LIST")
                   ->excludes(file);
  app.add_option("--solver", options.solver, "The algorithm; the default is " + options.solver)
      ->type_name("NAME")
      ->check(faultInSolverName);
  app.add_flag("--list-solvers", options.listSolvers, "List the algorithms and exit");

  app.option_defaults()->group("Input");
  addInputOptions(app, options.input);

  app.option_defaults()->group("Output");
  app.add_flag("--total", options.totalOnly, "Print only the report's last line");
  app.add_flag("--dates", options.input.wantDates, "Show the file's dates in place of day numbers");
  app.add_flag("--explain", options.explain, "First print what happens on each day");
  app.add_option("--svg", options.svgFile, "Also draw the prices and trades")
      ->type_name("FILE")
      ->check(faultIfEmpty);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : wrongCall;
  }
  if (list->count() > 0) options.prices = prices;

  const bool hasInput = options.prices || file->count() > 0 || isatty(STDIN_FILENO) == 0;
  if (!hasInput && !options.listSolvers) {
    std::cerr << app.help();
    return wrongCall;
  }
  return options;
}

}  // namespace trading::cli
