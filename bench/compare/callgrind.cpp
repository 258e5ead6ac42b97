#include "bench/compare/callgrind.hpp"

#include <iostream>
#include <sstream>

#include "build_facts.hpp"
#include "plumbing/process.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {

// Callgrind counts what happens inside this function, and writes a file after each call of it.
extern "C" [[gnu::noinline]] void countedCalls(const Row& row, benchmark::State& state,
                                               Pool& pool) {
  row.run(state, pool);
  benchmark::ClobberMemory();  // keeps the line above from becoming a jump
}

namespace {

using namespace plumbing;

struct Events {
  double instructions;
  double mispredicted;
};

// The line is "totals: Ir Bc Bcm Bi Bim": instructions, then conditional and indirect branches,
// each followed by its mispredictions. Zeros at the end are left out.
Events readEvents(const std::string& file) {
  const std::string text = readFile(file);
  std::istringstream totals(text.substr(text.rfind("totals:")));
  std::string label;
  double instructions = 0, conditional = 0, conditionalMissed = 0, indirect = 0, indirectMissed = 0;
  totals >> label >> instructions >> conditional >> conditionalMissed >> indirect >> indirectMissed;
  if (instructions == 0) throw std::runtime_error("Valgrind counted nothing in " + file);
  return {instructions, conditionalMissed + indirectMissed};
}

void emptyLoop(benchmark::State& state, Pool&) {
  for (auto _ : state) continue;
}

void count(const Row& row, Pool& pool) {
  runCalls(pool.size(), [&](benchmark::State& state) { countedCalls(row, state, pool); });
}

}  // namespace

int makeCountedCalls(const Options& options) {
  const Module module(options.countedModule, options.scope);
  // The first count is of starting and stopping the timer, which the others also include.
  const Row empty{.job = "",
                  .input = {.name = "", .days = 2, .seriesCount = 1},
                  .contender = "",
                  .run = emptyLoop};
  runCalls(1, [&](benchmark::State& state) { empty.run(state, poolOf(empty.input)); });
  count(empty, poolOf(empty.input));
  for (const std::string& name : options.countedRows) {
    const Row& row = module.row(name);
    Input input = row.input;
    input.seriesCount = poolSize;
    // Verifying first also gets the work that is done only once out of the way.
    verify(row, poolOf(input), name);
    count(row, poolOf(input));
  }
  std::cout << instructionSet() << '\n';
  return 0;
}

std::string countCalls(Comparisons& all, const std::vector<Side>& sides, std::size_t side,
                       std::size_t days) {
  const std::string module = sides[side].modules[0];
  Words command{"valgrind",
                "--quiet",
                "--tool=callgrind",
                "--branch-sim=yes",
                "--toggle-collect=countedCalls",
                "--dump-after=countedCalls",
                "--callgrind-out-file=" + module + ".counts",
                Path(buildFolder) / "bench" / "trading-bench",
                "--counted-module",
                module,
                "--days",
                std::to_string(days)};
  std::vector<Entry*> entries;
  for (Comparison& comparison : all) {
    for (Entry& entry : comparison.entries) {
      if (entry.side != side) continue;
      entries.push_back(&entry);
      command.push_back("--counted-row=" + entry.rowName);
    }
  }
  const Finished finished = run(command);
  if (finished.status == notFound)
    throw WrongCall("--counts needs Valgrind, from the package valgrind");
  if (finished.status != 0) {
    throw std::runtime_error(finished.output + "the run of " + sides[side].name +
                             " under Valgrind failed");
  }

  const Events timer = readEvents(module + ".counts.1");
  const auto daysCounted = static_cast<double>(days * poolSize);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Events events = readEvents(module + ".counts." + std::to_string(i + 2));
    entries[i]->instructions = (events.instructions - timer.instructions) / daysCounted;
    entries[i]->mispredicted =
        std::max(0.0, events.mispredicted - timer.mispredicted) / daysCounted;
  }
  return linesOf(finished.output).back();
}

}  // namespace trading::bench
