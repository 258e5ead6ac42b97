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
  const Words callgrind{"valgrind",
                        "--quiet",
                        "--tool=callgrind",
                        "--branch-sim=yes",
                        "--compress-strings=no",
                        "--zero-before=benchmark::State::StartKeepRunning()",
                        "--dump-before=benchmark::State::FinishKeepRunning()",
                        "--callgrind-out-file=" + dumps};
  const Finished finished = run(callgrind + Words{COUNTER_PROGRAM, layout, dumps, output} + names);
  if (finished.status == notFound) {
    throw WrongCall("--counts needs Valgrind, from the package valgrind");
  }
  if (finished.status == 2)
    throw WrongCall(finished.output + "Nothing was counted in " + build.name);
  if (finished.status != 0) {
    throw std::runtime_error(finished.output + build.name + " failed under Valgrind");
  }
  return linesOf(readFile(output));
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

Words namesUnderValgrind(const Builds& builds) {
  Words names;
  for (const Build& build : builds) names = names + runCounter(build, {});
  return names;
}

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
  return instructionSet;
}

}  // namespace trading::bench
