#include "bench/run.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "bench/allocator.hpp"
#include "bench/jobs.hpp"
#include "bench/ranking.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

std::string cpuName() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 1).erase(0, 1);
  }
  return "unknown";
}

void describeMachine(bool print) {
  const std::pair<const char*, std::string> facts[] = {
      {"CPU", cpuName()},
      {"Instruction set", instructionSet()},
      {"Compiler", COMPILER_NAME},
      {"Flags", COMPILER_FLAGS "; one-line-sum and read add " NATIVE_FLAGS},
      {"Allocator", "with glibc, heap trimming is off for every row"}};
  for (const auto& [name, value] : facts) {
    benchmark::AddCustomContext(name, value);
    if (print) std::cout << name << ": " << value << '\n';
  }
}

void printHelp() {
  std::cout << "Ranks the solvers at 30,000 days. Rows are named job/input/contender.\n"
               "  --full  adds each instruction set, Validated, and 30 to 3,000,000 days\n"
               "Google Benchmark's flags pass through:\n";
  benchmark::PrintDefaultHelp();
}

}  // namespace

int run(int argc, char** argv, std::span<const Solver* const> contenders) try {
  // Many short repetitions in random order spread a machine's slow spells over all rows alike.
  // The user's flags come later, and so win.
  std::vector<std::string> arguments{argv[0], "--benchmark_repetitions=15",
                                     "--benchmark_min_time=0.01" SECONDS_SUFFIX,
                                     "--benchmark_enable_random_interleaving=true"};
  arguments.insert(arguments.end(), argv + 1, argv + argc);
  const bool full = std::erase(arguments, "--full") > 0;
  const bool rank = std::ranges::none_of(arguments, [](const std::string& argument) {
    return argument.starts_with("--benchmark_format") || argument.starts_with("--benchmark_list");
  });

  std::vector<char*> pointers(arguments.size());
  std::ranges::transform(arguments, pointers.begin(),
                         [](std::string& text) { return text.data(); });
  auto count = static_cast<int>(pointers.size());
  benchmark::Initialize(&count, pointers.data(), printHelp);
  if (benchmark::ReportUnrecognizedArguments(count, pointers.data())) return 2;

  keepFreedMemory();
  describeMachine(rank);
  addJobs(contenders);
  if (full) addFullJobs(contenders);
  Ranking ranking;
  return benchmark::RunSpecifiedBenchmarks(rank ? &ranking : nullptr) > 0 ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << '\n' << error.what() << '\n';
  return 1;
}

}  // namespace trading::bench
