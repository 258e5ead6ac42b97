#include "tests/judge/worker.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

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
constexpr int pollsUntilAsleep = 500;
constexpr std::uintmax_t mostLogBytes = 16 << 20;

Path newLog(const Path& folder) {
  static std::atomic<int> count;
  return folder / ("worker-" + std::to_string(++count) + ".log");
}

// The channel can outlive the process, if another has inherited it.
bool hasEnded(pid_t process) {
  siginfo_t ending{};
  return waitid(P_PID, process, &ending, WEXITED | WNOHANG | WNOWAIT) == 0 && ending.si_pid != 0;
}

}  // namespace

Worker::Worker(Program program, bool findLines)
    : program_(std::move(program)), log_(newLog(program_.folder)), findLines_(findLines) {}

void Worker::launch() {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
    throw std::system_error(errno, std::generic_category(), "socketpair");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  // Watching for use after return makes deep recursion take quadratic time.
  const std::string options =
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:malloc_context_size=0:quarantine_"
      "size_mb=8:"
      "detect_stack_use_after_return=0:max_allocation_size_mb=512:symbolize=";
  std::vector<std::string> command{"env", options + (findLines_ ? "1" : "0"), "UBSAN_OPTIONS="};
  command.insert(command.end(), program_.command.begin(), program_.command.end());
  std::ofstream(log_).close();  // it must exist before the process gets round to opening it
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
    if (tries == 5) {
      throw Unusable(readLog(log_).substr(0, 1000) + "The program that runs " + program_.file +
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
  if (process_ != 0 && before_.residentMiB > program_.limits.memoryMiB / 3) stop();
  Outcome hello = ensureRunning();
  if (hello.fault != Fault::none) return hello;

  const Request request{function, static_cast<std::int32_t>(prices.size())};
  send(channel_, &request, sizeof request, MSG_NOSIGNAL);
  send(channel_, prices.data(), prices.size_bytes(), MSG_NOSIGNAL);
  const bool isShort = prices.size() <= 1000 && !findLines_;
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
  if (reply.kind == Kind::exception) {
    Lines lines = linesOf(outcome.text);
    lines.resize(2);
    outcome.fault = Fault::exception;
    outcome.text = lines[0];
    outcome.line = lines[1];
  }
  return outcome;
}

// Watches the process while it waits. Returns how that ended, if it did.
std::optional<Outcome> Worker::receive(void* data, std::size_t size, double cpuSeconds) {
  double cpuWhenAwake = before_.cpuSeconds;
  int idlePolls = 0;
  for (std::size_t received = 0; received < size;) {
    pollfd channel{channel_, POLLIN, 0};
    if (poll(&channel, 1, pollMilliseconds) > 0) {
      const ssize_t count = recv(channel_, static_cast<char*>(data) + received, size - received, 0);
      if (count <= 0) return killFor(Fault::crash, "");
      received += count;
      continue;
    }
    if (hasEnded(process_)) return killFor(Fault::crash, "");
    if (fs::file_size(log_) > logRead_ + mostLogBytes) fs::resize_file(log_, logRead_ + (1 << 16));
    const Usage used = usageOf(process_);
    const bool outOfTime = used.cpuSeconds - before_.cpuSeconds > cpuSeconds;
    // A loop that keeps allocating may run out of time before it runs out of memory.
    const bool swells = outOfTime && cpuSeconds == program_.limits.shortSeconds &&
                        used.residentMiB - before_.residentMiB > 40;
    if (swells || used.residentMiB > program_.limits.memoryMiB)
      return killFor(Fault::runawayMemory, "");
    if (outOfTime)
      return killFor(
          Fault::endlessLoop,
          "no result after " + (std::ostringstream() << cpuSeconds).str() + " s of CPU time");
    // However busy the machine is, a process that wants to run gets a millisecond in ten seconds.
    if (used.cpuSeconds > cpuWhenAwake + 0.001) {
      cpuWhenAwake = used.cpuSeconds;
      idlePolls = 0;
    }
    if (++idlePolls > pollsUntilAsleep)
      return killFor(Fault::endlessLoop, "asleep or waiting for ten seconds");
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
  const trading::bench::Exit exit = stop();
  const std::string log = newOutput();
  // A sanitizer may run out of time while it writes its report.
  const bool crashed = fault == Fault::crash || log.find("AddressSanitizer") != std::string::npos;
  Outcome death = crashed ? autopsy(log, exit, program_.file) : Outcome{fault, cause, "", log};
  death.costSeconds = cost;
  return death;
}

trading::bench::Exit Worker::stop() {
  if (process_ == 0) return {};
  kill(process_, SIGKILL);  // a process that has begun to exit keeps its own status
  close(channel_);
  return finish(std::exchange(process_, 0));
}

}  // namespace kata_try
