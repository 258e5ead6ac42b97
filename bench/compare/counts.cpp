#include "bench/compare/counts.hpp"

#include <fstream>
#include <future>

#include "bench/compare/wrong_call.hpp"
#include "bench/plumbing/process.hpp"

namespace trading::bench {
namespace {

using namespace plumbing;

// counter.cpp says what its arguments are, and what it writes.
std::string countBuild(Benchmarks& all, const Builds& builds, std::size_t build) {
  const std::string layout = builds[build].layouts[0];
  const std::string dumps = layout + ".dump";
  const std::string output = layout + ".counts";
  Words command{"valgrind",
                "--quiet",
                "--tool=callgrind",
                "--branch-sim=yes",
                "--zero-before=benchmark::State::StartKeepRunning()",
                "--dump-before=benchmark::State::FinishKeepRunning()",
                "--callgrind-out-file=" + dumps,
                COUNTER_PROGRAM,
                layout,
                dumps,
                output};
  for (const Benchmark& one : all) {
    if (one.build == build) command.push_back(one.name);
  }
  const Finished finished = run(command);
  if (finished.status == notFound) {
    throw WrongCall("--counts needs Valgrind, from the package valgrind");
  }
  if (finished.status != 0) {
    throw std::runtime_error(finished.output + builds[build].name + " failed under Valgrind");
  }

  std::ifstream numbers(output);
  std::string instructionSet;
  numbers >> instructionSet;
  for (Benchmark& one : all) {
    if (one.build == build) numbers >> one.counts.instructions >> one.counts.mispredictions;
  }
  if (!numbers) throw std::runtime_error("cannot read the counts in " + output);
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
  for (auto& one : counting) instructionSet = one.get();
  return instructionSet;
}

}  // namespace trading::bench
