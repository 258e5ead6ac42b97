// The main() of the process that runs the user's code: one call for each request.
#include <sys/time.h>
#include <unistd.h>

#include <chrono>
#include <csignal>

#include "answer.hpp"
#include "bench/allocator.hpp"
#include "protocol.hpp"

// From the address sanitizer, and null without it.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT

namespace kata_try {
namespace {

// A loop that keeps allocating may run out of time before it runs out of memory.
void onTimeout(int) {
  const auto allocatedBytes = __sanitizer_get_current_allocated_bytes;
  _exit(allocatedBytes != nullptr && allocatedBytes() > 16 << 20 ? exitOutOfMemory : exitOutOfTime);
}

// CPU time, so that a busy machine fails nobody. The alarm is for code that sleeps or waits.
void limitTime(int milliseconds) {
  itimerval limit{};
  limit.it_value.tv_sec = milliseconds / 1000;
  limit.it_value.tv_usec = milliseconds % 1000 * 1000L;
  setitimer(ITIMER_PROF, &limit, nullptr);
  alarm(milliseconds / 250);
}

std::string textOf(long long total) { return std::to_string(total) + '\n'; }

std::string textOf(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) {
    for (const char c : line) c == '\n' ? text += "\\n" : text += c;  // one string is one line
    text += '\n';
  }
  return text;
}

void serve(auto function, std::vector<int>& prices, int cpuMilliseconds) {
  limitTime(cpuMilliseconds);
  const auto start = std::chrono::steady_clock::now();
  const auto result = function(prices);
  const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
  limitTime(0);

  const std::string text = textOf(result);
  const Reply reply{time.count(), text.size()};
  sendAll(channelInWorker, &reply, sizeof reply);
  sendAll(channelInWorker, text.data(), text.size());
}

}  // namespace
}  // namespace kata_try

int main() {
  using namespace kata_try;
  limitTime(0);
  std::signal(SIGPROF, onTimeout);
  trading::bench::keepFreedMemory();

  const Answer answer = findAnswer();
  const Hello hello{answer.total != nullptr, answer.report != nullptr};
  sendAll(channelInWorker, &hello, sizeof hello);
  for (Request request{}; receiveAll(channelInWorker, &request, sizeof request);) {
    std::vector<int> prices(request.days);  // no spare capacity to hide a read past the end
    receiveAll(channelInWorker, prices.data(), prices.size() * sizeof(int));
    if (request.function == Function::total) {
      serve(answer.total, prices, request.cpuMilliseconds);
    } else {
      serve(answer.report, prices, request.cpuMilliseconds);
    }
  }
}
