// The trading-report command: text, prices, solver, trades, text.
#include <iomanip>
#include <iostream>

#include <trading/trading.hpp>

#include "files.hpp"
#include "input/text.hpp"
#include "options.hpp"
#include "output/output.hpp"
#include "output/pending_svg.hpp"
#include "simd/instruction_set.hpp"

namespace trading::cli {
namespace {

void tell(const std::string& message) {
  std::cerr << "trading-report: " << printable(message) << '\n';
}

void listSolvers() {
  for (const Solver* solver : solvers()) {
    std::cout << std::left << std::setw(12) << solver->name() << ' ' << solver->idea()
              << (solver == &defaultSolver() ? " (default)\n" : "\n");
  }
  std::cout << "Instruction set: " << instructionSet() << '\n';
}

void report(const Options& options) {
  std::error_code ignored;
  const std::string source = options.file == "-" ? "/dev/stdin" : options.file;
  if (!options.prices && std::filesystem::equivalent(source, options.svgFile, ignored)) {
    throw std::runtime_error("--svg would overwrite the input, " + options.svgFile);
  }

  std::string text = options.prices ? *options.prices : readInput(options.file);
  const ParsedPrices series = readSeries(text, options.input);
  for (const std::string& note : series.notes) tell(note);

  const Solver& solver = solverNamed(options.solver);
  const bool needsTrades = !options.totalOnly || options.explain || !options.svgFile.empty();
  const auto trades = needsTrades ? solver.findTrades(series.prices) : std::vector<Trade>();
  const Profit total = solver.maxProfit(series.prices);

  std::optional<PendingSvg> picture;
  if (!options.svgFile.empty()) picture.emplace(options.svgFile, drawSvg(series, trades, total));
  if (options.explain) printExplanation(series, trades);
  if (!options.totalOnly) printTrades(series, trades);
  printTotal(series, total);
  finishPrinting();
  if (picture) picture->commit();
}

int run(const Options& options) try {
  options.listSolvers ? listSolvers() : report(options);
  return 0;
} catch (const BadInput& error) {
  const std::string source = options.prices        ? "--prices"
                             : options.file == "-" ? "standard input"
                                                   : options.file;
  throw std::runtime_error(source + ", " + error.what());
}

}  // namespace
}  // namespace trading::cli

int main(int argc, char** argv) try {
  using namespace trading::cli;
  const auto call = parseOptions(argc, argv);
  const int status =
      std::holds_alternative<int>(call) ? std::get<int>(call) : run(std::get<Options>(call));
  finishPrinting();
  return status;
} catch (const std::bad_alloc&) {
  trading::cli::tell("there is not enough memory for this input");
  return 1;
} catch (const std::exception& error) {
  trading::cli::tell(error.what());
  return 1;
}
