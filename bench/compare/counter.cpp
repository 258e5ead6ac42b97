// bench-counter LAYOUT DUMPS OUTPUT NAME...: the program that --counts runs under Callgrind, which
// writes DUMPS.1, DUMPS.2 and so on, each at the end of a timed loop. OUTPUT gets the instruction
// set, and then the instructions and the mispredictions in one call of each named benchmark. They
// are 0 for one that does not register here. The status is 2 if some cannot be counted.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "bench/compare/layouts.hpp"
#include "bench/compare/registry.hpp"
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
std::string obstacleTo(const Benchmark& measured, const std::string& dump) {
  if (measured.threads > 1) return "runs on several threads";
  if (measured.clock.ends_with("manual_time")) return "keeps its own time";
  if (measured.calls == 0) return "reports only aggregates";
  if (dump.find("\nfn=benchmark::State::PauseTiming()") != std::string::npos) {
    return "calls PauseTiming";
  }
  return "";
}

bool count(const Words& names, const std::string& dumps, std::ostream& output) {
  output << std::setprecision(15) << instructionSet() << '\n';
  const Words registered = namesMatching("all");
  const Counts empty = countEmptyLoop(dumps);
  bool countedAll = true;
  for (const std::string& name : names) {
    if (std::ranges::count(registered, name) == 0) {
      output << "0 0\n";
      continue;
    }
    Benchmarks results = runBenchmarks({name});
    const Benchmark measured = takeResult(results, name, "Valgrind");
    const std::string dump = latestDump(dumps);
    if (const std::string obstacle = obstacleTo(measured, dump); !obstacle.empty()) {
      std::cerr << "--counts cannot count " << name << ", which " << obstacle << ".\n";
      countedAll = false;
    }
    const Counts loop = countsIn(dump);
    output << std::max(1.0, loop.instructions - empty.instructions) / measured.calls << ' '
           << std::max(0.0, loop.mispredictions - empty.mispredictions) / measured.calls << '\n';
  }
  if (!countedAll) std::cerr << "Leave such benchmarks out with --benchmark_filter=-REGEX.\n";
  return countedAll;
}

}  // namespace
}  // namespace trading::bench

int main(int argc, char** argv) try {
  using namespace trading::bench;
  if (argc < 4) throw std::invalid_argument("usage: bench-counter LAYOUT DUMPS OUTPUT NAME...");
  std::ofstream output(argv[3]);
  bool countedAll = false;
  whileLoaded({argv[1]}, [&] { countedAll = count({argv + 4, argv + argc}, argv[2], output); });
  return countedAll ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
