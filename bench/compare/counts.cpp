#include "bench/compare/counts.hpp"

#include <future>
#include <sstream>

#include "bench/compare/wrong_call.hpp"
#include "bench/plumbing/process.hpp"

namespace trading::bench {
namespace {

using namespace plumbing;

// counter.cpp says what its arguments are, and what it writes.
Lines runCounter(const Build& build, const Words& names) {
  const std::string layout = build.layouts[0];
  const std::string dumps = layout + ".dump";
  const std::string output = layout + ".counts";
  const Words callgrind{
      "valgrind", "--quiet", "--tool=callgrind", "--branch-sim=yes", "--compress-strings=no",
      "--zero-before=benchmark::State::StartKeepRunning()",
      "--dump-before=benchmark::State::FinishKeepRunning()",
      // glibc's search of its heap depends on what earlier benchmarks freed.
      "--toggle-collect=_int_*", "--collect-atstart=yes", "--callgrind-out-file=" + dumps};
  const Finished finished = run(callgrind + Words{COUNTER_PROGRAM, layout, dumps, output} + names);
  if (finished.status == notFound) {
    throw WrongCall("--counts needs Valgrind, from the package valgrind");
  }
  if (finished.status == 2)
    throw WrongCall(finished.output + "Nothing was counted in " + build.name);
  if (finished.status == 0) return linesOf(readFile(output));
  throw std::runtime_error(finished.output + build.name + " failed under Valgrind");
}

std::string countBuild(Benchmarks& all, const Builds& builds, std::size_t build) {
  Words names;
  for (const Benchmark& one : all) {
    if (one.build == build) names.push_back(one.name);
  }
  if (names.empty()) return "";

  std::istringstream numbers(joined(runCounter(builds[build], names), " "));
  std::string instructionSet;
  numbers >> instructionSet;
  for (Benchmark& one : all) {
    if (one.build == build) numbers >> one.counts.instructions >> one.counts.mispredictions;
  }
  if (!numbers) throw std::runtime_error("cannot read the counts of " + builds[build].name);
  return instructionSet;
}

}  // namespace

std::string measureCounts(Benchmarks& all, const Builds& builds) {
  std::vector<std::future<std::string>> counting(builds.size());
  for (std::size_t build = 0; build < builds.size(); ++build) {
    counting[build] =
        std::async(std::launch::async, [&, build] { return countBuild(all, builds, build); });
  }
  std::string instructionSet;
  for (auto& one : counting) {
    if (const std::string ran = one.get(); !ran.empty()) instructionSet = ran;
  }
  std::erase_if(all, [](const Benchmark& one) { return !one.isCounted(); });
  if (all.empty()) throw WrongCall("Valgrind lacks the instruction sets of these benchmarks");
  return instructionSet;
}

}  // namespace trading::bench
