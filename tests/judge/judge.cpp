#include "tests/judge/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iostream>

#include "tests/support/shrink.hpp"

namespace kata_try {
namespace {

using namespace std::chrono_literals;

bool failAlike(const Outcome& a, const Outcome& b) {
  return a.fault == b.fault && a.broken.rule == b.broken.rule;
}

// Takes simpler series for as long as the fault stays and effort allows.
void shrink(Failure& failure, Worker& worker, Function function) {
  double secondsLeft = 2.5;
  failure.prices = trading::checks::shrunk(failure.prices, [&](const Series& simpler) {
    if (secondsLeft <= 0 || simpler.empty()) return false;  // the empty list has its own check
    Outcome outcome = attempt(worker, function, simpler);
    secondsLeft -= outcome.costSeconds;
    if (!failAlike(outcome, failure.outcome)) return false;
    failure.outcome = std::move(outcome);
    return true;
  });
}

void examine(Failure& failure, const Program& program, Function function) {
  Worker fresh(program);
  if (failure.outcome.fault != Fault::endlessLoop) {
    failure.needsEarlierCalls = attempt(fresh, function, failure.prices).fault == Fault::none;
    if (failure.needsEarlierCalls) return;
  }
  if (failure.prices.size() > 1) shrink(failure, fresh, function);
  if (failure.outcome.fault == Fault::crash) {
    Worker locating(program, /*findLines=*/true);
    const Outcome located = attempt(locating, function, failure.prices);
    if (located.fault == Fault::crash) failure.outcome = located;
  }
}

void keepIfSmallest(std::vector<Failure>& failures, const Failure& failure) {
  const auto rival = std::ranges::find_if(failures, [&](const Failure& other) {
    return failAlike(other.outcome, failure.outcome) &&
           other.prices.empty() == failure.prices.empty();
  });
  if (rival == failures.end()) {
    const auto ruleOf = [](const Failure& one) { return one.outcome.broken.rule; };
    failures.insert(std::ranges::upper_bound(failures, ruleOf(failure), {}, ruleOf), failure);
  } else if (failure.prices.size() < rival->prices.size()) {
    *rival = failure;
  }
}

}  // namespace

Outcome attempt(Worker& worker, Function function, const Series& prices) {
  Outcome outcome = worker.call(function, prices);
  if (isWithinBounds(prices)) {
    if (outcome.fault == Fault::none && outcome.text != rightAnswer(function, prices))
      outcome.fault = Fault::wrongAnswer;
    if (outcome.fault == Fault::wrongAnswer && function == Function::report)
      outcome.broken = firstBrokenRule(prices, linesOf(outcome.text));
  } else if (outcome.fault == Fault::none || outcome.fault == Fault::wrongType) {
    outcome.fault = Fault::noException;
  } else if (outcome.fault == Fault::exception && !outcome.isSlip) {
    outcome.fault = Fault::none;
  }
  return outcome;
}

Verdict judge(const Program& program, Function function, const std::vector<Check>& checks,
              Budget& budget) {
  Verdict verdict{function};
  auto nextNews = std::chrono::steady_clock::now() + 8s;
  for (const Check& check : checks) {
    Worker worker(program);
    CheckResult& result = verdict.results.emplace_back(CheckResult{&check});
    while (result.isUnfinished() && budget > 0) {
      if (const auto now = std::chrono::steady_clock::now(); now > nextNews) {
        std::cerr << fmt::format("still checking {}: {}, {} of {}\n", nameOf(function), check.name,
                                 result.passed, check.inputs.size());
        nextNews = now + 5s;
      }
      const Series& prices = check.inputs[result.passed];
      const Outcome outcome = attempt(worker, function, prices);
      budget -= static_cast<std::int64_t>(outcome.costSeconds * 1e6);
      result.fault = outcome.fault;
      if (outcome.fault == Fault::none) {
        ++result.passed;
      } else {
        keepIfSmallest(verdict.failures, {prices, outcome});
      }
    }
  }
  for (Failure& failure : verdict.failures) examine(failure, program, function);
  return verdict;
}

}  // namespace kata_try
