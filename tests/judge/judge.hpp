// Runs every check on one of the user's functions.
#pragma once

#include <atomic>

#include "tests/judge/checks.hpp"
#include "tests/judge/worker.hpp"

namespace kata_try {

struct Failure {
  Series prices;
  Outcome outcome;
  bool needsEarlierCalls = false;
};

struct CheckResult {
  const Check* check;
  std::size_t passed = 0;
  Fault fault = Fault::none;

  bool isUnfinished() const { return fault == Fault::none && passed < check->inputs.size(); }
};

struct Verdict {
  Function function;
  std::vector<CheckResult> results{};
  // The empty list, and the smallest other input for each fault and each broken rule.
  std::vector<Failure> failures{};
};

// The CPU time that is left to an answer, for all its functions and builds.
using Budget = std::atomic<std::int64_t>;  // microseconds

// As Worker::call, but held to the right result: outside the bounds, that is an exception.
Outcome attempt(Worker& worker, Function function, const Series& prices);

Verdict judge(const Program& program, Function function, const std::vector<Check>& checks,
              Budget& budget);

}  // namespace kata_try
