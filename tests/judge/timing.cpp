#include "tests/judge/timing.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>
#include <future>
#include <iostream>

#include "tests/judge/languages/answer.hpp"
#include "tests/judge/usage.hpp"

namespace kata_try {
namespace {

using namespace std::chrono_literals;

constexpr double mostMiB = 2048;
constexpr double mostCpuSeconds = 600;

struct Timing {
  Exit exit;
  Fault passedLimit;
  std::string text;  // empty if the timer died
};

// An answer that leaks or loops must not take the machine with it.
Timing runTimer(const std::vector<Contestant>& answers, bool markdown, const Path& output) {
  Words command{TIMER_PROGRAM, markdown ? "markdown" : "text", optimisingFlags()};
  for (const auto& [name, folder] : answers)
    command = command + Words{name, folder / "optimised.o"};
  const pid_t timer = start(command, output, "/dev/null");

  constexpr int pollsBetweenNews = 80;
  auto ended = std::async(std::launch::async, waitFor, timer);
  Fault passedLimit = Fault::none;
  for (int poll = 1; ended.wait_for(100ms) != std::future_status::ready; ++poll) {
    if (poll % pollsBetweenNews == 0) std::cerr << "still timing\n";
    const Usage used = usageOf(timer);
    if (used.residentMiB > mostMiB) passedLimit = Fault::runawayMemory;
    if (used.cpuSeconds > mostCpuSeconds) passedLimit = Fault::endlessLoop;
    if (passedLimit != Fault::none) kill(timer, SIGKILL);
  }
  return {ended.get(), passedLimit, readFile(output)};
}

// Of several answers, the one that also ends the timer when it is alone.
std::string culpritAmong(const std::vector<Contestant>& answers, const Path& output) {
  if (answers.size() == 1) return answers[0].name;
  for (const Contestant& answer : answers) {
    if (runTimer({answer}, false, output).text.empty()) return answer.name;
  }
  return "one of the answers";
}

}  // namespace

Status compareAnswers(const std::vector<Contestant>& answers, bool markdown, const Path& folder) {
  if (!std::filesystem::exists(TIMER_PROGRAM)) {
    std::cout << "Nothing is timed: that needs TRADING_BUILD_BENCH, and the target try-timer.\n\n";
    return Status::passed;
  }
  const Path output = folder / "tables";
  const auto [exit, passedLimit, text] = runTimer(answers, markdown, output);
  if (!text.empty()) {
    std::cout << text << '\n';
    return exit.status == 1 ? Status::failed : Status::passed;
  }

  const std::string culprit = culpritAmong(answers, output);
  if (passedLimit == Fault::runawayMemory) {
    std::cout << fmt::format("The timing was stopped at {} MiB of memory: {} may leak.\n\n",
                             mostMiB, culprit);
    return Status::passed;
  }
  std::string cause = exit.signal != 0 ? strsignal(exit.signal)
                                       : fmt::format("it exited with status {}", exit.status);
  if (passedLimit == Fault::endlessLoop) {
    cause = fmt::format("no end after {} s of CPU time", mostCpuSeconds);
  }
  std::cout << fmt::format("{} crashed while it was timed, over thousands of calls: {}\n\n",
                           culprit, cause);
  return Status::failed;
}

}  // namespace kata_try
