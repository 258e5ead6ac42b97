#include "bench/compare/google_report.hpp"

#include <benchmark/benchmark.h>

#include "bench/compare/layouts.hpp"
#include "bench/compare/registry.hpp"
#include "bench/compare/wrong_call.hpp"
#include "bench/plumbing/machine.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

void deliver(const Path& draft, const Path& file) try {
  plumbing::writeFile(file, plumbing::readFile(draft));
} catch (const std::runtime_error& error) {
  throw WrongCall(error.what());
}

}  // namespace

void writeGoogleReport(const Benchmarks& all, const Build& build, const Words& flags,
                       const std::optional<std::string>& file, bool toScreen) {
  using plumbing::operator+;
  benchmark::AddCustomContext("CPU", plumbing::cpuName());
  benchmark::AddCustomContext("Instruction set", instructionSet());
  benchmark::AddCustomContext("Compiler", build.version);
  benchmark::AddCustomContext("Flags", build.flags + "; one-line-sum and read add " NATIVE_FLAGS);
  benchmark::AddCustomContext("Allocator", "with glibc, heap trimming is off for every row");

  // Many short repetitions in random order spread a machine's slow spells over all rows alike.
  const Words defaults{minTimeFlag(0.01), "--benchmark_repetitions=15",
                       "--benchmark_enable_random_interleaving=true"};
  // Google Benchmark would not notice a failed write, so it gets a temporary file.
  const std::string draft = file ? std::filesystem::temp_directory_path() / "report" : "";
  setGoogleFlags(defaults + flags + Words{"--benchmark_out=" + draft});

  runNamed("a later round of one of the benchmarks", [&] {
    whileLoaded({build.layouts[0]}, [&] { runAsFlagsSay(namesOf(all), toScreen); });
  });
  if (file) deliver(draft, *file);
}

}  // namespace trading::bench
