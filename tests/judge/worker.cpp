#include "tests/judge/worker.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <csignal>
#include <fstream>
#include <system_error>
#include <utility>

namespace kata_try {
namespace {

namespace fs = std::filesystem;

constexpr double startSeconds = 3;
constexpr int pollMilliseconds = 20;
constexpr int mostStarts = 5;
constexpr std::uintmax_t mostLogBytes = 16 << 20;
constexpr std::uintmax_t logBytesKept = 64 << 10;  // of a log that grows past that

Path newLog(const Path& folder) {
  static std::atomic<int> count;
  return folder / ("worker-" + std::to_string(++count) + ".log");
}

// The channel can outlive the process, if another has inherited it.
bool hasEnded(pid_t process) {
  siginfo_t ending{};
  return waitid(P_PID, process, &ending, WEXITED | WNOHANG | WNOWAIT) == 0 && ending.si_pid != 0;
}

// Holds a process to its limits while the judge waits for one reply.
class Watch {
 public:
  Watch(Usage start, double cpuSeconds, double memoryMiB)
      : start_(start), cpuSeconds_(cpuSeconds), memoryMiB_(memoryMiB) {}

  // To be called after each poll.
  std::optional<Outcome> passedLimit(Usage now) {
    const double seconds = now.cpuSeconds - start_.cpuSeconds;
    if (seconds <= cpuSeconds_ / 2) halfway_ = now;
    // However busy the machine is, a process that wants to run gets a millisecond in ten seconds.
    ++idlePolls_;
    if (now.cpuSeconds > lastAwake_.cpuSeconds + 0.001) {
      lastAwake_ = now;
      idlePolls_ = 0;
    }

    const bool isOutOfTime = seconds > cpuSeconds_;
    // A loop that keeps allocating may run out of a short time before it runs out of memory.
    const bool isStillGrowing =
        cpuSeconds_ < 1 && now.residentMiB - halfway_.residentMiB > steadyMiB;
    if (now.residentMiB > memoryMiB_ || (isOutOfTime && isStillGrowing))
      return Outcome{Fault::runawayMemory};
    if (isOutOfTime)
      return Outcome{Fault::endlessLoop,
                     fmt::format("no result after {} s of CPU time", cpuSeconds_)};
    if (idlePolls_ > pollsInTenSeconds)
      return Outcome{Fault::endlessLoop, "asleep or waiting for ten seconds"};
    return std::nullopt;
  }

 private:
  static constexpr double steadyMiB = 4;  // growth below this may be the allocator's own
  static constexpr int pollsInTenSeconds = 10'000 / pollMilliseconds;

  Usage start_;
  Usage halfway_ = start_;
  Usage lastAwake_ = start_;
  double cpuSeconds_;
  double memoryMiB_;
  int idlePolls_ = 0;
};

}  // namespace

Worker::Worker(Program program, bool findLines)
    : program_(std::move(program)), log_(newLog(program_.folder)), findLines_(findLines) {}

void Worker::launch() {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
    throw std::system_error(errno, std::generic_category(), "socketpair");
  // Watching for use after return makes deep recursion take quadratic time.
  const std::string options = fmt::format(
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:"
      "malloc_context_size=0:quarantine_size_mb=8:detect_stack_use_after_return=0:"
      "max_allocation_size_mb={}:symbolize={:d}",
      program_.limits.memoryMiB, findLines_);
  const Words command = Words{"env", options, "UBSAN_OPTIONS="} + program_.command;
  writeFile(log_, "");  // it must exist before the process gets round to opening it
  process_ = start(command, log_, log_, ends[1]);
  close(ends[1]);
  channel_ = ends[0];
  logRead_ = 0;
  before_ = {};
}

Outcome Worker::ensureRunning() {
  if (process_ != 0) return {};
  // Until its first reply none of the user's code has run, so a death is not the answer's fault.
  for (int tries = 1;; ++tries) {
    launch();
    const Outcome alive = awaitReply(startSeconds);
    if (alive.fault == Fault::none) break;
    if (tries == mostStarts) {
      throw Unusable(readFile(log_).substr(0, 1000) + "The program that runs " + program_.file +
                     " cannot start here, through no fault of the answer: " + alive.text);
    }
  }
  before_ = {};
  Outcome hello = awaitReply(startSeconds + program_.limits.longSeconds);
  if (hello.fault != Fault::none) stop();
  return hello;
}

Outcome Worker::call(Function function, trading::Prices prices) {
  // The limit on memory is for one call, so what earlier ones leaked must not count.
  if (process_ != 0 && before_.residentMiB > program_.limits.memoryMiB / 3.0) stop();
  Outcome hello = ensureRunning();
  if (hello.fault != Fault::none) return hello;

  const Request request{function, static_cast<std::int32_t>(prices.size())};
  std::string message(reinterpret_cast<const char*>(&request), sizeof request);
  message.append(reinterpret_cast<const char*>(prices.data()), prices.size_bytes());
  send(channel_, message.data(), message.size(), MSG_NOSIGNAL);  // as one, it wakes the worker once
  const bool isShort = prices.size() <= shortDays && !findLines_;
  Outcome outcome =
      awaitReply(isShort ? program_.limits.shortSeconds : program_.limits.longSeconds);
  outcome.costSeconds += hello.costSeconds;
  return outcome;
}

Outcome Worker::awaitReply(double cpuSeconds) {
  Reply reply{};
  if (auto death = receive(&reply, sizeof reply, cpuSeconds)) return *death;
  std::string text(reply.size, '\0');
  if (auto death = receive(text.data(), text.size(), cpuSeconds)) return *death;
  if (reply.kind == Kind::unusable) throw Unusable(text);

  // Memory cannot grow much in a millisecond, and most calls are far shorter.
  Usage used = usageOf(process_, false);
  used.residentMiB = before_.residentMiB;
  if (std::floor(1000 * used.cpuSeconds) != std::floor(1000 * before_.cpuSeconds))
    used = usageOf(process_);
  Outcome outcome{.text = std::move(text),
                  .printed = newOutput(),
                  .callSeconds = static_cast<double>(reply.cpuNanoseconds) / 1e9,
                  .costSeconds = std::max(0.0, used.cpuSeconds - before_.cpuSeconds)};
  before_ = used;
  if (reply.kind == Kind::outOfMemory) outcome.fault = Fault::runawayMemory;
  if (reply.kind == Kind::wrongType) {
    const Lines lines = linesOf(outcome.text);
    outcome.fault = Fault::wrongType;
    outcome.text = lines.front();
    outcome.wanted = lines.back();
  }
  if (reply.kind == Kind::exception || reply.kind == Kind::slip || reply.kind == Kind::exit) {
    Lines lines = linesOf(outcome.text);
    lines.resize(2);
    outcome.fault = reply.kind == Kind::exit ? Fault::exit : Fault::exception;
    outcome.isSlip = reply.kind == Kind::slip;
    outcome.text = lines[0];
    outcome.line = lines[1];
  }
  return outcome;
}

// Watches the process while it waits. Returns how that ended, if it did.
std::optional<Outcome> Worker::receive(void* data, std::size_t size, double cpuSeconds) {
  Watch watch(before_, cpuSeconds, program_.limits.memoryMiB);
  for (std::size_t received = 0; received < size;) {
    pollfd channel{channel_, POLLIN, 0};
    if (poll(&channel, 1, pollMilliseconds) > 0) {
      const ssize_t count = recv(channel_, static_cast<char*>(data) + received, size - received, 0);
      if (count <= 0) return killFor(Fault::crash, "");
      received += count;
      continue;
    }
    if (hasEnded(process_)) return killFor(Fault::crash, "");
    if (fs::file_size(log_) > logRead_ + mostLogBytes)
      fs::resize_file(log_, logRead_ + logBytesKept);
    if (const auto limit = watch.passedLimit(usageOf(process_)))
      return killFor(limit->fault, limit->text);
  }
  return std::nullopt;
}

// What the process has written since this was last called.
std::string Worker::newOutput() {
  const std::uintmax_t size = fs::file_size(log_);
  if (size <= logRead_) return "";
  std::string text(size - logRead_, '\0');
  std::ifstream(log_)
      .seekg(static_cast<std::streamoff>(logRead_))
      .read(text.data(), std::ssize(text));
  logRead_ = size > mostLogBytes ? 0 : size;
  if (logRead_ == 0) fs::resize_file(log_, 0);
  return text;
}

Outcome Worker::killFor(Fault fault, const std::string& cause) {
  const double cost = std::max(0.0, usageOf(process_).cpuSeconds - before_.cpuSeconds);
  const Exit exit = stop();
  const std::string log = newOutput();
  // A sanitizer may run out of time while it writes its report.
  const bool crashed = fault == Fault::crash || log.find("AddressSanitizer") != std::string::npos;
  Outcome death = crashed ? explainDeath(log, exit, program_.file) : Outcome{fault, cause, "", log};
  death.costSeconds = cost;
  return death;
}

Exit Worker::stop() {
  if (process_ == 0) return {};
  kill(process_, SIGKILL);  // a process that has begun to exit keeps its own status
  close(channel_);
  return waitFor(std::exchange(process_, 0));
}

}  // namespace kata_try
