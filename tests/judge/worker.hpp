// The user's code in a process of its own, so that nothing it does can take the judge down.
#pragma once

#include <optional>
#include <stdexcept>

#include <trading/trade.hpp>

#include "tests/judge/languages/limits.hpp"
#include "tests/judge/outcome.hpp"
#include "tests/judge/usage.hpp"

namespace kata_try {

// The file cannot be judged at all.
struct Unusable : std::runtime_error {
  using runtime_error::runtime_error;
};

struct Program {
  std::string file;  // the user's
  Path folder;
  Words command;
  CallLimits limits;
};

class Worker {
 public:
  // Finding a crash's source line is slow, so it is done only on request.
  explicit Worker(Program program, bool findLines = false);
  Worker(const Worker&) = delete;
  ~Worker() { stop(); }

  // Starts the process if it is not running. A result says what it found; see protocol.hpp.
  Outcome ensureRunning();

  Outcome call(Function function, trading::Prices prices);

  double residentMiB() const { return usageOf(process_).residentMiB; }

 private:
  void launch();
  Outcome awaitReply(double cpuSeconds);
  std::optional<Outcome> receive(void* data, std::size_t size, double cpuSeconds);
  std::string newOutput();
  Outcome killFor(Fault fault, const std::string& cause);
  Exit stop();

  Program program_;
  Path log_;
  std::uintmax_t logRead_ = 0;
  bool findLines_;
  pid_t process_ = 0;
  int channel_ = -1;
  Usage before_;  // at the start of what is being waited for
};

}  // namespace kata_try
