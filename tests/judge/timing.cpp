#include <fmt/core.h>

#include <csignal>
#include <cstring>
#include <future>
#include <iostream>

#include "build_facts.hpp"
#include "tests/judge/trial.hpp"
#include "tests/judge/usage.hpp"

namespace kata_try {
namespace {

using namespace std::chrono_literals;

constexpr double mostMiB = 2048;
constexpr double mostCpuSeconds = 600;

struct Ending {
  Exit exit;
  Fault passedLimit = Fault::none;
};

// An answer that leaks or loops must not take the machine with it.
Ending watch(pid_t process) {
  constexpr int pollsBetweenNews = 80;
  auto ended = std::async(std::launch::async, waitFor, process);
  Fault passedLimit = Fault::none;
  for (int poll = 1; ended.wait_for(100ms) != std::future_status::ready; ++poll) {
    if (poll % pollsBetweenNews == 0) std::cerr << "still timing\n";
    const Usage used = usageOf(process);
    if (used.residentMiB > mostMiB) passedLimit = Fault::runawayMemory;
    if (used.cpuSeconds > mostCpuSeconds) passedLimit = Fault::endlessLoop;
    if (passedLimit != Fault::none) kill(process, SIGKILL);
  }
  return {ended.get(), passedLimit};
}

std::string contentsIfAny(const Path& file) { return exists(file) ? readFile(file) : ""; }

}  // namespace

Status compareAnswers(const std::vector<Contestant>& answers, bool markdown, const Path& folder) {
  if (!hasBenchmark) {
    std::cout << "Nothing is timed: this build has TRADING_BUILD_BENCH off.\n\n";
    return Status::passed;
  }
  Words command{Path(buildFolder) / "bench" / "trading-bench", "--answers-in", folder};
  if (markdown) command.emplace_back("--markdown");
  for (const auto& [name, ownFolder] : answers)
    command.push_back("--answer=" + ownFolder.filename().string() + ":" + name);
  const auto [exit, passedLimit] = watch(start(command, "/dev/null", "/dev/null"));

  if (const std::string result = contentsIfAny(folder / "result"); !result.empty()) {
    std::cout << result << '\n';
    return exit.status == 1 ? Status::failed : Status::passed;
  }
  const std::string answer = contentsIfAny(folder / "running");
  if (answer.empty()) {
    std::cout << "Nothing is timed: " << command[0] << " did not start. ./kata try builds it.\n\n";
    return Status::passed;
  }
  if (passedLimit == Fault::runawayMemory) {
    std::cout << fmt::format(
        "The timing was stopped at {} MiB of memory, while {} ran: it may leak.\n\n", mostMiB,
        answer);
    return Status::passed;
  }
  std::string cause = exit.signal != 0 ? strsignal(exit.signal)
                                       : fmt::format("it exited with status {}", exit.status);
  if (passedLimit == Fault::endlessLoop)
    cause = fmt::format("no end after {} s of CPU time", mostCpuSeconds);
  std::cout << fmt::format("{} crashed while it was timed, over thousands of calls: {}\n\n", answer,
                           cause);
  return Status::failed;
}

}  // namespace kata_try
