#include "tests/judge/judge.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>

namespace kata_try {
namespace {

using namespace std::chrono_literals;
using trading::Price;

// Drops stretches of days, then lowers prices, for as long as the fault stays and effort allows.
void shrink(Failure& failure, Worker& worker, Function function) {
  double secondsLeft = 2.5;
  int triesLeft = 1500;
  const auto mayGoOn = [&] { return secondsLeft > 0 && triesLeft > 0; };
  Series& prices = failure.prices;
  const auto adopt = [&](const Series& smaller) {
    if (smaller.empty() || smaller == prices || !mayGoOn())
      return false;  // the empty list has its own check
    Outcome outcome = attempt(worker, function, smaller);
    secondsLeft -= outcome.costSeconds;
    --triesLeft;
    if (outcome.fault != failure.outcome.fault) return false;
    failure = {smaller, std::move(outcome)};
    return true;
  };

  adopt(Series(prices.size(), 0));  // perhaps only the length matters
  for (Series before; before != prices && mayGoOn();) {
    before = prices;
    for (std::size_t size = prices.size() / 2; size > 0; size /= 2) {
      for (std::size_t at = 0; at + size <= prices.size() && mayGoOn();) {
        Series shorter = prices;
        shorter.erase(shorter.begin() + std::ptrdiff_t(at),
                      shorter.begin() + std::ptrdiff_t(at + size));
        if (!adopt(shorter)) at += size;
      }
    }
    for (std::size_t day = 0; day < prices.size(); ++day) {
      for (Price step = prices[day]; step > 0 && mayGoOn(); step /= 2) {
        Series lower = prices;
        std::ranges::replace(lower, prices[day],
                             std::max(0, prices[day] - step));  // ties stay ties
        adopt(lower);
      }
    }
  }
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
    return other.outcome.fault == failure.outcome.fault &&
           other.prices.empty() == failure.prices.empty();
  });
  if (rival == failures.end()) {
    failures.push_back(failure);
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
  } else if (outcome.fault == Fault::none || outcome.fault == Fault::exception) {
    outcome.fault = outcome.fault == Fault::none ? Fault::noException : Fault::none;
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
        std::cerr << "still checking " + std::string(nameOf(function)) + ": " + check.name + ", " +
                         std::to_string(result.passed) + " of " +
                         std::to_string(check.inputs.size()) + "\n";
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
