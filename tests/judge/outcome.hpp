// How one call of the user's code ended.
#pragma once

#include <cstdint>
#include <string>

#include "solutions/command/plumbing/process.hpp"

namespace kata_try {

enum class Fault : std::uint8_t {
  none,
  wrongAnswer,
  exception,
  noException,
  crash,
  endlessLoop,
  runawayMemory
};

struct Outcome {
  Fault fault = Fault::none;
  std::string text{};      // the result, or else the cause
  std::string line{};      // of the fault in the user's file, if known
  std::string printed{};   // by the user's code
  double callSeconds = 0;  // CPU time, as the worker measured it around the call
  double costSeconds = 0;  // all the CPU time that the worker used for it, a start included
};

// From what a dying process wrote. `file` is the user's.
Outcome autopsy(const std::string& log, const trading::bench::Exit& exit, const std::string& file);

}  // namespace kata_try
