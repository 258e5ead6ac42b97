// Runs every kind of check on one of the user's functions.
#pragma once

#include "tests/judge/worker.hpp"
#include "tests/support/oracle.hpp"

namespace kata_try {

using trading::checks::Series;

struct Check {
  std::string name;
  std::vector<Series> inputs;
};

struct Failure {
  Series prices;
  Outcome outcome;
  bool needsEarlierCalls = false;
};

struct CheckResult {
  const Check* check;
  std::size_t passed = 0;
  Fault fault = Fault::none;
};

struct Verdict {
  Function function;
  std::vector<CheckResult> results{};
  std::vector<Failure> failures{};  // the empty list, and the smallest other input for each fault
};

const char* nameOf(Function function);
std::vector<Check> makeChecks();
std::string rightAnswer(Function function, const Series& prices);

// As Worker::call, but a result that is not the right one is a fault.
Outcome attempt(Worker& worker, Function function, const Series& prices);

Verdict judge(const Path& program, Function function, const std::vector<Check>& checks);

}  // namespace kata_try
