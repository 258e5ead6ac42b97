// How one call of the user's code ended.
#pragma once

#include <cstdint>
#include <map>

#include "bench/plumbing/process.hpp"
#include "tests/judge/broken_rule.hpp"
#include "tests/judge/harness/protocol.hpp"

namespace kata_try {

using namespace plumbing;

// For each function, the code that calls it, such as "Solution().maxProfit(prices)".
using Calls = std::map<Function, std::string>;

enum class Fault : std::uint8_t {
  none,
  wrongAnswer,
  wrongType,
  exception,
  noException,
  exit,
  crash,
  endlessLoop,
  runawayMemory
};

struct Outcome {
  Fault fault = Fault::none;
  std::string text{};      // the result, or else the cause
  std::string line{};      // of the fault in the user's file, if known
  std::string printed{};   // by the user's code
  BrokenRule broken{};     // by a wrong report
  std::string wanted{};    // in place of a result of the wrong type
  bool isSlip = false;     // an exception that the answer did not throw itself
  double callSeconds = 0;  // CPU time, as the worker measured it around the call
  double costSeconds = 0;  // all the CPU time that the worker used for it, a start included
};

// From what a dying process wrote. `file` is the user's.
Outcome explainDeath(const std::string& log, const Exit& exit, const std::string& file);

}  // namespace kata_try
