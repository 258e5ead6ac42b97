#include "bench/compare/run.hpp"

#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <cmath>
#include <fstream>
#include <iostream>

#include "bench/compare/google_flags.hpp"
#include "bench/compare/counts.hpp"
#include "bench/compare/study.hpp"
#include "build_facts.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

constexpr const char* usage = R"(Compares the solvers at 30,000 days, on one screen.
  --full          every row, with each instruction set, short series, and up to 3,000,000 days
  --against REV   the working tree against a git revision
  --prices FILE   the solvers on your own series; takes the command's options for input
  --counts        instructions and mispredicted branches a day, from Valgrind
  --markdown      any of these, as Markdown
Google Benchmark's flags work too. --benchmark_filter shows the rows that match job/input/name,
--benchmark_repetitions sets the number of rounds, and --benchmark_min_time a row's time in each.
)";

// By default glibc hands a freed report back to the kernel, and the next call spends most of its
// time faulting the same pages in again. The library never does this.
void keepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
}

std::string cpuName() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 1).erase(0, 1);
  }
  return "unknown CPU";
}

std::string machine() {
  return cpuName() + ", " + instructionSet() + "; " + compilerName + " " + compilerFlags;
}

int writeGoogleReport(Comparisons comparisons, const GoogleFlags& google, bool showRows) {
  google.applyForReports();
  benchmark::AddCustomContext("CPU", cpuName());
  benchmark::AddCustomContext("Instruction set", instructionSet());
  benchmark::AddCustomContext("Compiler", compilerName);
  benchmark::AddCustomContext(
      "Flags", std::string(compilerFlags) + "; one-line-sum and read add " + nativeFlags);
  benchmark::AddCustomContext("Allocator", "with glibc, heap trimming is off for every row");
  return runGoogleBenchmark(comparisons, showRows) > 0 ? 0 : 2;
}

// Returns whether any row was left to time.
bool timeAndShow(Study study, const GoogleFlags& google, Page& page) {
  if (google["repetitions"] || google["min_time"]) {
    study.effort = {
        static_cast<std::size_t>(std::max(1, std::stoi(google["repetitions"].value_or("15")))),
        INFINITY};
  }
  if (const auto time = google["min_time"]; time && !time->ends_with('x'))
    study.effort.sliceSeconds = std::max(1e-9, std::stod(*time));
  google.applyForRounds();
  const double shareWaiting = timeInRounds(study.comparisons, study.effort);
  if (study.comparisons.empty()) return false;
  page.paragraph(machine());
  study.show(page, study.comparisons);
  showCaveats(page, study.comparisons, shareWaiting);
  return true;
}

int runCounts(Page& page, bool full) {
  return inTemporaryFolder([&](const Path& folder) {
    const std::vector<Count> counts = countPerDay(kataDays, folder);
    for (const Shape shape : allShapes) {
      if (full || shape == Shape::uniform) showCounts(page, counts, shape);
    }
    page.paragraph(
        std::string("30,000 days in Valgrind's model of a CPU; ") + compilerName + " " +
        compilerFlags +
        (builtOptimised ? "" : ". The build is not optimised, so its counts say little."));
    return 0;
  });
}

// For ./kata try, which reads the result from a file: an answer may print what it likes.
int runAnswers(Solvers solvers, Arguments arguments, const std::string& resultFile) {
  const bool markdown = takeFlag(arguments, "--markdown");
  // An answer that leaks or loops must not take the machine with it.
  const rlimit memory{rlim_t{4} << 30, rlim_t{4} << 30};
  const rlimit seconds{600, 600};
  setrlimit(RLIMIT_DATA, &memory);
  setrlimit(RLIMIT_CPU, &seconds);
  Arguments none;
  std::ofstream result(resultFile);
  Page page(result, markdown, "us");
  try {
    timeAndShow(answers(solvers, arguments), GoogleFlags("trading-bench", none), page);
    return 0;
  } catch (const std::exception& error) {
    page.paragraph(error.what());
    return dynamic_cast<const std::logic_error*>(&error) != nullptr ? 1 : 2;
  }
}

int runStudy(Solvers solvers, const std::string& program, Arguments arguments) {
  const GoogleFlags google(program, arguments);
  Page page(std::cout, takeFlag(arguments, "--markdown"), google["time_unit"].value_or("us"));
  const bool full = takeFlag(arguments, "--full");
  const bool counts = takeFlag(arguments, "--counts");
  const auto revision = takeValue(arguments, "--against");
  const auto file = takeValue(arguments, "--prices");
  if (int{counts} + revision.has_value() + file.has_value() > 1)
    throw WrongCall("--against, --prices and --counts do not go together");
  if (!file && !arguments.empty())
    throw WrongCall("unknown argument " + arguments[0] + "; see --help");
  const bool googleOnly = google["format"] || google["list_tests"];
  if ((counts || revision) && (googleOnly || google["out"]))
    throw WrongCall("--against and --counts have no Google Benchmark report; try --markdown");
  if (counts) return runCounts(page, full);

  const bool detailed = full || google["filter"];
  const Study study = revision ? against(*revision, detailed)
                      : file   ? ownPrices(solvers, *file, arguments)
                               : detail(builtInComparisons(solvers, full));
  if (googleOnly) return writeGoogleReport(study.comparisons, google, true);
  if (isatty(STDERR_FILENO) != 0) std::cerr << "timing\n";
  if (!timeAndShow(revision || file || detailed ? study : overview(solvers), google, page))
    return 2;
  return google["out"] ? writeGoogleReport(study.comparisons, google, false) : 0;
}

}  // namespace

int run(int argc, char** argv, std::span<const Solver* const> solvers) try {
  Arguments arguments(argv + 1, argv + argc);
  keepFreedMemory();
  if (takeFlag(arguments, "--help") || takeFlag(arguments, "-h")) {
    std::cout << usage << std::flush;
    benchmark::PrintDefaultHelp();
    return 0;
  }
  if (const auto days = takeValue(arguments, "--counted-calls")) {
    makeCountedCalls(std::stoul(*days));
    return 0;
  }
  if (const auto resultFile = takeValue(arguments, "--answers-into"))
    return runAnswers(solvers, arguments, *resultFile);
  return runStudy(solvers, argv[0], arguments);
} catch (const WrongCall& error) {
  std::cerr << error.what() << '\n';
  return 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

}  // namespace trading::bench
