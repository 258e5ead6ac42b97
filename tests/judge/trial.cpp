#include "tests/judge/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "bench/plumbing/median.hpp"
#include "bench/shapes.hpp"
#include "tests/judge/findings.hpp"
#include "tests/judge/growth.hpp"
#include "tests/judge/summary.hpp"

namespace kata_try {
namespace {

Status runOneInput(const Program& program, const Calls& calls, const Series& prices) {
  Status status = Status::passed;
  for (const auto& [function, call] : calls) {
    Worker worker(program, /*findLines=*/true);
    const Outcome outcome = attempt(worker, function, prices);
    printCall({prices, outcome}, function, call, program.file);
    if (outcome.fault != Fault::none) status = Status::failed;
  }
  return status;
}

Status statusOf(const Verdict& verdict) {
  if (!verdict.failures.empty()) return Status::failed;
  return std::ranges::any_of(verdict.results, &CheckResult::isUnfinished) ? Status::incomplete
                                                                          : Status::passed;
}

bool isRightButMaybeSlow(const Verdict& verdict) {
  return std::ranges::all_of(verdict.failures, [](const Failure& failure) {
    return failure.outcome.fault == Fault::endlessLoop && failure.prices.size() > shortDays;
  });
}

Status runChecks(const Program& program, const Calls& calls, const std::vector<Check>& checks,
                 Budget& budget, bool optimised) {
  std::vector<std::future<Verdict>> pending;
  for (const auto& call : calls) {
    pending.push_back(
        std::async(std::launch::async, [&] { return judge(program, call.first, checks, budget); }));
  }
  Status worst = Status::passed;
  for (auto& next : pending) {
    const Verdict verdict = next.get();
    const std::string& call = calls.at(verdict.function);
    if (optimised && statusOf(verdict) == Status::passed) {
      std::cout << call << ", optimised: the same checks pass\n\n";
    } else {
      printVerdict(verdict, optimised ? call + ", optimised" : call, program.file);
    }
    const std::string note = !optimised && isRightButMaybeSlow(verdict)
                                 ? noteIfQuadratic(program, verdict.function)
                                 : "";
    if (!note.empty()) std::cout << call << ' ' << note << "\n\n";
    worst = std::max(worst, statusOf(verdict));
  }
  return worst;
}

// For Java and Python, whose workers report each call's time. Ranking them against C++ would
// compare languages, not answers.
Status showTimes(const Program& program, const Calls& calls) {
  using namespace trading::bench;
  constexpr std::size_t mostCalls = 41;
  constexpr double mostSeconds = 1;
  for (const auto& [function, call] : calls) {
    Worker worker(program);
    std::vector<double> seconds;
    for (double spent = 0; seconds.size() < mostCalls && spent < mostSeconds;) {
      const Series prices = makeSeries("uniform", kataDays, seconds.size() % listsInTurn);
      const Outcome outcome = attempt(worker, function, prices);
      if (outcome.fault != Fault::none) {
        printCall({prices, outcome}, function, call, program.file);
        return Status::failed;
      }
      seconds.push_back(outcome.callSeconds);
      spent += outcome.callSeconds;
    }
    std::cout << fmt::format("{} takes about {:.3g} ms of CPU time on 30,000 random prices\n\n",
                             call, 1000 * medianOf(seconds));
  }
  return Status::passed;
}

bool isFitToTime(const Program& program, const Calls& calls) {
  bool isFit = true;
  for (const auto& [function, call] : calls) {
    const std::string note = noteIfLeaking(program, function);
    if (note.empty()) continue;
    std::cout << call << ' ' << note << "\n\n";
    isFit = false;
  }
  return isFit;
}

Status checkEveryBuild(const Answer& answer, const Calls& calls, const Options& options) {
  const std::vector<Check> checks = makeChecks(options.bounds);
  Budget budget(static_cast<std::int64_t>(options.budgetSeconds * 1e6));
  Status status = runChecks(answer.checked, calls, checks, budget, false);
  if (answer.optimised.valid() && status == Status::incomplete) {
    std::cout << "The checks of the optimised build are left too.\n";
  } else if (answer.optimised.valid() && status == Status::passed) {
    status = runChecks(answer.optimised.get(), calls, checks, budget, true);
  }
  if (status == Status::incomplete) {
    std::cout << fmt::format(
        "{} s of CPU time did not finish the checks; --budget allows more.\n\n",
        options.budgetSeconds);
  }
  return status;
}

}  // namespace

Trial tryAnswer(const Source& source, const Options& options, const Path& folder) {
  const bool timing = !options.noBench && !options.prices;
  const Answer answer =
      prepareAnswer(source, folder, timing ? std::launch::async : std::launch::deferred);
  const Outcome hello = Worker(answer.checked, /*findLines=*/true).ensureRunning();
  if (hello.fault != Fault::none) {
    printDeathAtStart(hello, source.file);
    printWarnings(answer.findWarnings());
    return {Status::failed};
  }
  const auto [calls, notes] = readFindings(hello.text, answer, options.given);
  const Status status = options.prices ? runOneInput(answer.checked, calls, *options.prices)
                                       : checkEveryBuild(answer, calls, options);
  if (status == Status::failed) printWarnings(answer.findWarnings());
  for (const std::string& note : notes) std::cout << note << "\n\n";

  if (status != Status::passed || !timing) return {status};
  if (!answer.optimised.valid()) return {showTimes(answer.checked, calls)};
  return {status, isFitToTime(answer.optimised.get(), calls)};
}

}  // namespace kata_try
