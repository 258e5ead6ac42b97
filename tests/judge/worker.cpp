#include "tests/judge/worker.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>
#include <utility>

namespace kata_try {

Worker::Worker(Path program, const std::string& name, bool findLines)
    : program_(std::move(program)),
      log_(program_.parent_path() / (name + ".stderr")),
      findLines_(findLines) {}

std::optional<Outcome> Worker::ensureRunning() {
  if (process_ != 0) return std::nullopt;
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    throw std::system_error(errno, std::generic_category(), "socketpair");
  }
  // Watching for use after return makes deep recursion take quadratic time.
  const std::string options =
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:malloc_context_size=0:quarantine_size_mb=8:"
      "detect_stack_use_after_return=0:hard_rss_limit_mb=512:max_allocation_size_mb=512:symbolize=";
  process_ =
      start({"env", options + (findLines_ ? "1" : "0"), "UBSAN_OPTIONS=", program_}, log_, ends[1]);
  close(ends[1]);
  channel_ = ends[0];
  return receiveAll(channel_, &hello_, sizeof hello_) ? std::nullopt : std::optional(autopsy());
}

Outcome Worker::call(Function function, trading::Prices prices) {
  if (const auto death = ensureRunning()) return *death;
  const Request request{function, prices.size() > 1000 || findLines_ ? 1500 : 500, prices.size()};
  Reply reply{};
  if (!sendAll(channel_, &request, sizeof request) ||
      !sendAll(channel_, prices.data(), prices.size_bytes()) ||
      !receiveAll(channel_, &reply, sizeof reply)) {
    return autopsy();
  }
  std::string text(reply.size, '\0');
  if (!receiveAll(channel_, text.data(), text.size())) return autopsy();
  return {Fault::none, std::move(text), std::chrono::nanoseconds(reply.nanoseconds)};
}

int Worker::stop() {
  if (process_ == 0) return 0;
  kill(process_, SIGKILL);  // a process that has begun to exit keeps its own status
  close(channel_);
  return finish(std::exchange(process_, 0));
}

Outcome Worker::autopsy() {
  const int status = stop();
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  const std::string log = readLog(log_);
  const auto says = [&](const char* words) { return log.find(words) != std::string::npos; };
  if (code == exitOutOfMemory || says("rss limit exhausted") || says("allocation-size-too-big") ||
      says("out-of-memory")) {
    return {Fault::runawayMemory};
  }
  // A sanitizer may run out of time while it writes its report.
  const bool timedOut =
      code == exitOutOfTime || (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM);
  if (timedOut && !says("AddressSanitizer")) return {Fault::endlessLoop};
  return {Fault::crash, log + "\nThe process ended with " +
                            (code >= 0 ? "status " + std::to_string(code)
                                       : "signal " + std::to_string(WTERMSIG(status)))};
}

}  // namespace kata_try
