// The user's code in a process of its own, so that nothing it does can take the judge down.
#pragma once

#include <optional>
#include <stdexcept>

#include <trading/trade.hpp>

#include "solutions/command/plumbing/process.hpp"
#include "tests/judge/harness/protocol.hpp"
#include "tests/judge/outcome.hpp"
#include "tests/judge/text.hpp"
#include "tests/judge/usage.hpp"

namespace kata_try {

using trading::bench::finish;
using trading::bench::Path;
using trading::bench::readLog;
using trading::bench::start;

// The file cannot be judged at all.
struct Unusable : std::runtime_error {
  using runtime_error::runtime_error;
};

// For one call. Time is CPU time, so that a busy machine fails nobody.
struct CallLimits {
  double shortSeconds;  // up to 1,000 days
  double longSeconds;
  double memoryMiB;
};

struct Program {
  std::string file;  // the user's
  Path folder;
  std::vector<std::string> command;
  CallLimits limits;
};

class Worker {
 public:
  // Finding a crash's source line is slow, so it is done only on request.
  explicit Worker(Program program, bool findLines = false);
  Worker(const Worker&) = delete;
  ~Worker() { stop(); }

  // Starts the process if it is not running. A result names the functions that it found.
  Outcome ensureRunning();

  Outcome call(Function function, trading::Prices prices);

 private:
  void launch();
  Outcome awaitReply(double cpuSeconds);
  std::optional<Outcome> receive(void* data, std::size_t size, double cpuSeconds);
  std::string newOutput();
  Outcome killFor(Fault fault, const std::string& cause);
  trading::bench::Exit stop();

  Program program_;
  Path log_;
  std::uintmax_t logRead_ = 0;
  bool findLines_;
  pid_t process_ = 0;
  int channel_ = -1;
  Usage before_;  // at the start of what is being waited for
};

}  // namespace kata_try
