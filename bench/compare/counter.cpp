// bench-counter LAYOUT DUMPS OUTPUT NAME...: the program that --counts runs under Callgrind, which
// writes DUMPS.1, DUMPS.2 and so on, each at the end of a timed loop. OUTPUT gets the instruction
// set, and then the instructions and the mispredictions in one call of each named benchmark.
// With no names, it gets the names of all the benchmarks. The status is 2 if some cannot be
// counted.
#include <benchmark/benchmark.h>

#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "bench/compare/layouts.hpp"
#include "bench/compare/registry.hpp"
#include "bench/compare/wrong_call.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

std::string latestDump(const std::string& dumps) {
  int last = 1;
  while (std::filesystem::exists(dumps + "." + std::to_string(last + 1))) ++last;
  return plumbing::readFile(dumps + "." + std::to_string(last));
}

// The line is "summary: Ir Bc Bcm Bi Bim": instructions, then conditional and indirect branches,
// each followed by its mispredictions. Zeros at the end are left out. The line of totals is
// wrong: it has calls between libraries from before the loop.
Counts countsIn(const std::string& dump) {
  std::istringstream summary(dump.substr(dump.rfind("summary:")));
  std::string label;
  double instructions = 0, conditional = 0, conditionalMissed = 0, indirect = 0, indirectMissed = 0;
  summary >> label >> instructions >> conditional >> conditionalMissed >> indirect >>
      indirectMissed;
  if (instructions == 0) throw std::runtime_error("Valgrind counted nothing");
  return {instructions, conditionalMissed + indirectMissed};
}

// What starting the clock adds to every count.
Counts countEmptyLoop(const std::string& dumps) {
  benchmark::RegisterBenchmark("an empty loop", [](benchmark::State& state) {
    for (auto _ : state) continue;
  });
  runBenchmarks({"an empty loop"}, 2);  // the first round also looks up the functions that it calls
  return countsIn(latestDump(dumps));
}

// Why the dump is not that of `calls` times the timed work, or nothing if it is.
std::string obstacleTo(const Measured& measured, const std::string& dump) {
  if (measured.benchmark.threads > 1) return "runs on several threads";
  if (measured.benchmark.clock.ends_with("manual_time")) return "keeps its own time";
  if (measured.calls == 0) return "reports only aggregates";
  if (dump.find("\nfn=benchmark::State::PauseTiming()") != std::string::npos) {
    return "calls PauseTiming";
  }
  return "";
}

// One call is counted, unless its series is so short that a chance misprediction would move its
// cost by a percent. Then the calls of a fiftieth of a second are.
Measured runForCounting(const std::string& name, const std::string& dumps) {
  constexpr double fewestInstructions = 10'000;
  const Measured once = *resultFor(runBenchmarks({name}), name, "Valgrind");
  const bool isShort =
      once.benchmark.days > 0 && countsIn(latestDump(dumps)).instructions < fewestInstructions;
  return isShort ? *resultFor(runBenchmarks({name}, 1, 0.02), name, "Valgrind") : once;
}

void count(const Words& names, const std::string& dumps, std::ostream& output) {
  output << std::setprecision(15) << instructionSet() << '\n';
  const Counts empty = countEmptyLoop(dumps);
  std::string refusals;
  for (const std::string& name : names) {
    const Measured measured = runForCounting(name, dumps);
    const std::string dump = latestDump(dumps);
    if (const std::string obstacle = obstacleTo(measured, dump); !obstacle.empty()) {
      refusals += "--counts cannot count " + name + ", which " + obstacle + ".\n";
      continue;
    }
    const Counts loop = countsIn(dump);
    output << std::max(1.0, loop.instructions - empty.instructions) / measured.calls << ' '
           << std::max(0.0, loop.mispredictions - empty.mispredictions) / measured.calls << '\n';
  }
  if (!refusals.empty()) {
    throw WrongCall(refusals + "Leave such benchmarks out with --benchmark_filter=-REGEX.");
  }
}

}  // namespace
}  // namespace trading::bench

int main(int argc, char** argv) try {
  using namespace trading::bench;
  if (argc < 4) throw std::invalid_argument("usage: bench-counter LAYOUT DUMPS OUTPUT NAME...");
  std::ofstream output(argv[3]);
  const Words names(argv + 4, argv + argc);
  whileLoaded({argv[1]}, [&] {
    if (names.empty()) {
      output << plumbing::joined(namesMatching("all"), "\n");
    } else {
      count(names, argv[2], output);
    }
  });
  return 0;
} catch (const trading::bench::WrongCall& error) {
  std::cerr << error.what() << '\n';
  return 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
