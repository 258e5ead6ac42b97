#include "bench/compare/options.hpp"

#include <benchmark/benchmark.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <iostream>
#include <set>

#include "bench/compare/statistics.hpp"
#include "bench/compare/wrong_call.hpp"

namespace trading::bench {
namespace {

constexpr const char* footer =
    R"(Exit status: 0 success, 1 a wrong result or a failed --fail-if-slower, 2 a wrong call or a crash.
The tables follow the flags above. Google Benchmark's own report follows all of its flags:)";

void addOwnOptions(CLI::App& app, Options& options) {
  app.add_flag("--full", options.full,
               "List every row, and add each instruction set and more lengths");
  app.add_flag("--markdown", options.markdown, "Write the result as Markdown");
  auto* days = app.add_option("--days", options.days, "The length of each series")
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
                 "Exit 1 if a benchmark is shown to be more than this much slower")
      ->type_name("PERCENT")
      ->check(CLI::Range(0.0, 1e6));
  auto* counts =
      app.add_flag("--counts", options.counts,
                   "Count instructions and mispredictions with Valgrind, in place of timing");
  app.add_option("--prices", options.priceFile,
                 "Time your own series, read with the command's options")
      ->type_name("FILE")
      ->excludes(against, build, counts, days);
}

void addGoogleFlags(CLI::App& app, Options& options) {
  app.option_defaults()->group("Google Benchmark's")->take_last();
  app.add_option("--benchmark_filter", options.filter, "Show those whose job/input/name matches")
      ->type_name("REGEX")
      ->envname("BENCHMARK_FILTER");
  app.add_option("--benchmark_repetitions", options.rounds, "The number of rounds")
      ->check(CLI::Range(1, 1'000'000))
      ->envname("BENCHMARK_REPETITIONS");
  // From Google Benchmark 1.8 on, the value has a unit: s, or x for a number of calls.
  const auto readSeconds = [&](const std::string& text) {
    char* unit = nullptr;
    const double value = std::strtod(text.c_str(), &unit);
    const bool hasKnownUnit = std::set<std::string>{"", "s", "x"}.contains(unit);
    if (unit == text.c_str() || !hasKnownUnit || !std::isfinite(value) || value < 0) {
      throw WrongCall("--benchmark_min_time: " + text + " is not a time in seconds");
    }
    if (*unit == 'x') {
      options.onlyForTheReport = "--benchmark_min_time=" + text;
    } else {
      options.roundSeconds = value;
    }
  };
  app.add_option_function<std::string>("--benchmark_min_time", readSeconds,
                                       "A benchmark's time in each round")
      ->type_name("SECONDS")
      ->envname("BENCHMARK_MIN_TIME");
  const auto noteDryRun = [&] { options.onlyForTheReport = "--benchmark_dry_run"; };
  app.add_flag_callback("--benchmark_dry_run", noteDryRun)
      ->envname("BENCHMARK_DRY_RUN")
      ->group("");  // Google Benchmark's help lists it, in the versions that have it
  app.add_option("--benchmark_time_unit", options.timeUnit)
      ->check(CLI::IsMember({"ns", "us", "ms", "s"}))
      ->envname("BENCHMARK_TIME_UNIT");
  app.add_flag("--benchmark_list_tests", options.listsNames, "List the names")
      ->envname("BENCHMARK_LIST_TESTS");
  app.add_option("--benchmark_format", options.format, "Print its own report, in place of tables")
      ->envname("BENCHMARK_FORMAT");
  app.add_option("--benchmark_out", options.outFile, "Also write its own report to this file")
      ->envname("BENCHMARK_OUT");
}

bool isGoogleFlag(const std::string& argument) {
  return argument.starts_with("--benchmark_") || argument.starts_with("--v=");
}

void requireAGateThatCanFail(const Options& options) {
  if (std::isnan(*options.failIfSlowerPercent)) throw WrongCall("--fail-if-slower: not a number");
  if (!options.hasRivalBuilds()) {
    throw WrongCall("--fail-if-slower needs a rival: add --against, or --build twice");
  }
  if (!options.counts && options.rounds.value_or(fewestSamples) < fewestSamples) {
    throw WrongCall("--fail-if-slower needs " + std::to_string(fewestSamples) +
                    " rounds or more for a verdict; raise --benchmark_repetitions");
  }
}

void requireConsistent(const Options& options) {
  if (!options.priceFile && !options.priceFileOptions.empty()) {
    throw WrongCall("unknown argument " + options.priceFileOptions[0] + "; see --help");
  }
  if (options.failIfSlowerPercent) requireAGateThatCanFail(options);
  if (!options.onlyForTheReport.empty() && !options.wantsGoogleReport()) {
    throw WrongCall(options.onlyForTheReport +
                    " fixes the number of calls, but the tables need rounds of a fixed time. It "
                    "works with --benchmark_format, if your Google Benchmark has it.");
  }
  if ((options.counts || options.comparesBuilds()) && options.wantsGoogleReport()) {
    throw WrongCall(
        "--against, --build and --counts have no Google Benchmark report; try --markdown");
  }
}

}  // namespace

std::optional<Options> parseOptions(int argc, char** argv) {
  Options options;
  CLI::App app("Compares the solvers at 30,000 days, on one screen.", "./kata bench");
  app.footer(footer);
  app.allow_extras();
  addOwnOptions(app, options);
  addGoogleFlags(app, options);

  // After "--benchmark_filter=", CLI11 would take the next argument for the missing value.
  Words arguments(argv + 1, argv + argc);
  std::ranges::copy_if(arguments, std::back_inserter(options.googleFlags), isGoogleFlag);
  std::erase_if(arguments,
                [](const std::string& text) { return isGoogleFlag(text) && text.ends_with('='); });
  try {
    app.parse(Words(arguments.rbegin(), arguments.rend()));  // CLI11 takes them from the back
  } catch (const CLI::CallForHelp&) {
    std::cout << app.help() << std::flush;
    benchmark::PrintDefaultHelp();
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw WrongCall(error.what());
  }

  options.priceFileOptions = app.remaining();
  std::erase_if(options.priceFileOptions, isGoogleFlag);
  requireConsistent(options);
  return options;
}

}  // namespace trading::bench
