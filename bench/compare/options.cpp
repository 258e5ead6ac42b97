#include "bench/compare/options.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

namespace trading::bench {
namespace {

constexpr const char* googleFlagsHelp =
    R"(Google Benchmark's flags work too. --benchmark_filter shows the rows that match job/input/name,
--benchmark_repetitions sets the number of rounds, and --benchmark_min_time a row's time in each.
Exit status: 0 success, 1 a wrong result or a failed --fail-if-slower, 2 a wrong call.)";

void describe(CLI::App& app, Options& options) {
  app.footer(googleFlagsHelp);
  app.add_flag("--full", options.scope.full, "Every row: each instruction set, and other lengths");
  app.add_flag("--markdown", options.markdown, "Write the result as Markdown");
  auto* days = app.add_option("--days", options.scope.days, "The length of each series")
                   ->type_name("N")
                   ->check(CLI::Range(2, 10'000'000));
  auto* against =
      app.add_option("--against", options.revision, "Compare the working tree with a git revision")
          ->type_name("REV")
          ->check([](const std::string& text) { return text.empty() ? "is empty" : ""; });
  auto* build = app.add_option("--build", options.builds, "Compare builds; give it once for each")
                    ->type_name("'COMPILER FLAGS'")
                    ->allow_extra_args(false)
                    ->excludes(against);
  app.add_option("--fail-if-slower", options.failIfSlowerPercent,
                 "Exit 1 if a row is shown to be more than this much slower")
      ->type_name("PERCENT")
      ->check(CLI::Range(0.0, 1e6));
  auto* counts = app.add_flag("--counts", options.counts,
                              "Count instructions with Valgrind, in place of timing");
  app.add_option("--prices", options.priceFile,
                 "Time your own series, read with the command's options")
      ->type_name("FILE")
      ->excludes(against, build, counts, days);

  app.option_defaults()->group("");  // hidden
  app.add_option("--answers-in", options.answersFolder);
  app.add_option("--answer", options.answers)->allow_extra_args(false);
  app.add_option("--counted-module", options.countedModule);
  app.add_option("--counted-row", options.countedRows)->allow_extra_args(false);
}

}  // namespace

std::variant<Options, int> parseOptions(const Words& arguments) {
  Options options;
  Words own;
  for (const std::string& argument : arguments) {
    const bool isGoogles = argument.starts_with("--benchmark_") || argument.starts_with("--v=");
    (isGoogles ? options.googleFlags : own).push_back(argument);
  }

  CLI::App app("Compares the solvers at 30,000 days, on one screen.", "./kata bench");
  describe(app, options);
  app.allow_extras();
  try {
    app.parse(Words(own.rbegin(), own.rend()));  // CLI11 takes them from the back
  } catch (const CLI::CallForHelp&) {
    std::cout << app.help() << std::flush;
    benchmark::PrintDefaultHelp();
    return 0;
  } catch (const CLI::ParseError& error) {
    throw WrongCall(error.what());
  }

  options.priceFileOptions = app.remaining();
  if (!options.priceFile && !options.priceFileOptions.empty()) {
    throw WrongCall("unknown argument " + options.priceFileOptions[0] + "; see --help");
  }
  if (options.failIfSlowerPercent && !options.revision && options.builds.size() < 2) {
    throw WrongCall("--fail-if-slower needs a rival: add --against, or --build twice");
  }
  return options;
}

}  // namespace trading::bench
