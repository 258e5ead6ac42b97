#include "tests/judge/trial.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>

#include "bench/shapes.hpp"
#include "tests/judge/languages/answer.hpp"
#include "tests/judge/summary.hpp"

namespace kata_try {
namespace {

using Functions = std::vector<Function>;

Status runOneInput(const Program& program, const Functions& functions, const Series& prices) {
  Status status = Status::passed;
  for (const Function function : functions) {
    Worker worker(program, /*findLines=*/true);
    const Outcome outcome = attempt(worker, function, prices);
    printCall({prices, outcome}, function, program.file);
    if (outcome.fault != Fault::none) status = Status::failed;
  }
  return status;
}

Status runChecks(const Program& program, const Functions& functions,
                 const std::vector<Check>& checks, Budget& budget, bool optimised) {
  std::vector<std::future<Verdict>> pending;
  for (const Function function : functions) {
    pending.push_back(std::async(
        std::launch::async, [&, function] { return judge(program, function, checks, budget); }));
  }
  Status worst = Status::passed;
  for (auto& next : pending) {
    const Verdict verdict = next.get();
    const Status status = !verdict.failures.empty() ? Status::failed
                          : std::ranges::any_of(verdict.results, &CheckResult::isUnfinished)
                              ? Status::incomplete
                              : Status::passed;
    if (optimised && status == Status::passed) {
      std::cout << nameOf(verdict.function) << ", optimised: the same checks pass\n\n";
    } else {
      printVerdict(verdict, optimised ? ", optimised" : "", program.file);
    }
    worst = std::max(worst, status);
  }
  return worst;
}

// For Java and Python, whose workers report each call's time. Ranking them against C++ would
// compare languages, not answers.
Status showTimes(const Program& program, const Functions& functions) {
  using namespace trading::bench;
  for (const Function function : functions) {
    Worker worker(program);
    std::vector<double> seconds;
    for (double spent = 0; seconds.size() < 41 && spent < 1;) {
      const Series prices = makeSeries(Shape::uniform, kataDays, seconds.size() % poolSize);
      const Outcome outcome = attempt(worker, function, prices);
      if (outcome.fault != Fault::none) {
        printCall({prices, outcome}, function, program.file);
        return Status::failed;
      }
      seconds.push_back(outcome.callSeconds);
      spent += outcome.callSeconds;
    }
    std::ranges::sort(seconds);
    std::cout << nameOf(function) << " takes about " << std::setprecision(3)
              << 1000 * seconds[seconds.size() / 2]
              << " ms of CPU time on 30,000 random prices\n\n";
  }
  return Status::passed;
}

}  // namespace

Trial tryAnswer(const std::string& file, const Options& options, const Path& folder) {
  const bool timing = options.bench && !options.prices;
  const Answer answer =
      prepareAnswer(file, folder, timing ? std::launch::async : std::launch::deferred);
  const Outcome hello = Worker(answer.checked, /*findLines=*/true).ensureRunning();
  if (hello.fault != Fault::none) {
    printDeathAtStart(hello, file);
    return {Status::failed};
  }
  Functions functions{Function::total, Function::report};
  std::erase_if(functions, [&](Function function) {
    return hello.text.find(nameOf(function)) == std::string::npos;
  });
  answer.explainMissing(functions);
  if (functions.size() == 1) {
    std::cout << nameOf(functions[0] == Function::total ? Function::report : Function::total)
              << ": not found, so not checked\n\n";
  }
  if (options.prices) return {runOneInput(answer.checked, functions, *options.prices)};

  const std::vector<Check> checks = makeChecks(options.bounds);
  Budget budget(static_cast<std::int64_t>(options.budgetSeconds * 1e6));
  const bool isCpp = answer.optimised.valid();
  Status status = runChecks(answer.checked, functions, checks, budget, false);
  if (status == Status::incomplete && isCpp)
    std::cout << "The checks of the optimised build are left too.\n";
  if (status == Status::passed && isCpp)
    status = runChecks(answer.optimised.get(), functions, checks, budget, true);
  if (status == Status::incomplete) {
    std::cout << options.budgetSeconds
              << " s of CPU time did not finish the checks; --budget allows more.\n\n";
  }
  if (status != Status::passed || !timing) return {status};
  return isCpp ? Trial{status, libraryBeside(answer.optimised.get())}
               : Trial{showTimes(answer.checked, functions)};
}

}  // namespace kata_try
