// The user's code in a process of its own, so that nothing it does can take the judge down.
#pragma once

#include <chrono>
#include <optional>

#include <trading/trade.hpp>

#include "tests/judge/harness/protocol.hpp"
#include "tests/judge/process.hpp"

namespace kata_try {

enum class Fault : std::uint8_t { none, wrongAnswer, crash, endlessLoop, runawayMemory };

struct Outcome {
  Fault fault = Fault::none;
  std::string text{};  // the result, or what the process said as it died
  std::chrono::nanoseconds time{};
};

class Worker {
 public:
  // Finding a crash's source line is slow, so it is done only on request.
  Worker(Path program, const std::string& name, bool findLines = false);
  Worker(const Worker&) = delete;
  ~Worker() { stop(); }

  // Starts the process if it is not running. Returns how it died if it did.
  std::optional<Outcome> ensureRunning();
  const Hello& hello() const { return hello_; }

  Outcome call(Function function, trading::Prices prices);

 private:
  int stop();
  Outcome autopsy();

  Path program_;
  Path log_;
  bool findLines_;
  Hello hello_{};
  pid_t process_ = 0;
  int channel_ = -1;
};

}  // namespace kata_try
