#include "tests/support/watchdog.hpp"

#include <sys/resource.h>
#include <sys/time.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/support/fenced.hpp"

namespace trading::checks {
namespace {

std::optional<Call> watched;
std::uintptr_t stackAtTheCall = 0;
struct sigaction formerActions[NSIG];

// The index that `address` has in the array, if it is in one of the fences around it.
template <class T>
std::optional<std::ptrdiff_t> indexInFence(std::span<const T> array, std::uintptr_t address) {
  const auto start = reinterpret_cast<std::uintptr_t>(array.data());
  if (start == 0 || address + fenceBytes < start) return std::nullopt;
  if (address >= start + array.size_bytes() + fenceBytes) return std::nullopt;
  const std::uintptr_t bytesIntoFence = address + fenceBytes - start;
  return static_cast<std::ptrdiff_t>(bytesIntoFence / sizeof(T) - fenceBytes / sizeof(T));
}

bool isPastTheStack(std::uintptr_t address) {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  return address < stackAtTheCall && (stackAtTheCall - address) / 2 < stack.rlim_cur;
}

void tellIndex(const char* access, std::ptrdiff_t index, std::size_t size, const char* things) {
  std::fprintf(stderr, "%s[%td], but ", access, index);
  if (index < 0) {
    std::fputs("the first index is 0.", stderr);
  } else if (size == 0) {
    std::fprintf(stderr, "there are no %s.", things);
  } else {
    std::fprintf(stderr, "the last index is %zu.", size - 1);
  }
  std::fputs(" Check an index before you use it.", stderr);
}

void tellBadAccess(std::uintptr_t address) {
  const Prices prices = watched->prices.value_or(Prices());
  if (const auto day = indexInFence(prices, address)) {
    tellIndex("reads prices", *day, prices.size(), "days");
  } else if (const auto place = indexInFence(watched->buffer, address)) {
    tellIndex("uses out", *place, watched->buffer.size(), "places in the buffer");
  } else if (isPastTheStack(address)) {
    std::fputs("runs out of stack. Look for a recursion with no base case, or too deep.", stderr);
  } else {
    std::fputs("uses memory that is not its own. Look for a bad index or pointer.", stderr);
  }
}

void tellPrices(Prices prices, const auto& write) {
  constexpr std::size_t pricesInALine = 20;
  char words[48];
  const auto tellPart = [&](Prices part) {
    for (std::size_t i = 0; i < part.size(); ++i) {
      if (prices.size() > pricesInALine && i % pricesInALine == 0) write("\n ");
      std::snprintf(words, sizeof words, " %d", part[i]);
      write(words);
    }
  };
  std::snprintf(words, sizeof words, "The input has %zu day%s", prices.size(),
                prices.size() == 1 ? "" : "s");
  write(words);
  if (!prices.empty()) write(":");
  if (prices.size() <= mostDaysShown) return tellPart(prices);
  tellPart(prices.first(2 * pricesInALine));
  write("\n  ...");
  tellPart(prices.last(pricesInALine));
}

// The process is about to end, so stdio is safe enough here. The heap may be damaged, so nothing is
// allocated.
void giveUp(int signal, siginfo_t* info, void*) {
  if (!watched) {  // then it is no solver's fault
    if (signal == SIGVTALRM) return;
    sigaction(signal, &formerActions[signal], nullptr);
    if (signal != SIGSEGV && signal != SIGBUS) std::raise(signal);  // a bad access repeats itself
    return;
  }
  std::fflush(stdout);
  std::fprintf(stderr, "%.*s ", static_cast<int>(watched->name.size()), watched->name.data());
  if (signal == SIGSEGV || signal == SIGBUS) {
    tellBadAccess(reinterpret_cast<std::uintptr_t>(info->si_addr));
  } else if (signal == SIGVTALRM) {
    std::fputs("does not end, or is far too slow. Look for a loop that does not move on.", stderr);
  } else if (signal == SIGFPE) {
    std::fputs("divides by zero.", stderr);
  } else {
    std::fputs("aborts. Look for a failed assertion, a damaged heap or a missing return.", stderr);
  }
  std::fprintf(stderr, "\n%s", watched->advice);
  if (watched->prices) tellPrices(*watched->prices, [](auto words) { std::fputs(words, stderr); });
  std::fputs("\n", stderr);
  std::_Exit(1);
}

bool installHandlers() {
  // When the stack has overflowed, the handler needs another to run on.
  static char spareStack[1 << 17];
  stack_t spare{};
  sigaltstack(nullptr, &spare);
  if ((spare.ss_flags & SS_DISABLE) != 0) {  // a sanitizer brings its own
    spare.ss_sp = spareStack;
    spare.ss_size = sizeof spareStack;
    spare.ss_flags = 0;
    sigaltstack(&spare, nullptr);
  }

  struct sigaction action{};
  action.sa_sigaction = giveUp;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int signal : {SIGVTALRM, SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP}) {
    sigaction(signal, &action, &formerActions[signal]);
  }
  return true;
}

void restartTimer() {
  itimerval limit{};
  limit.it_value.tv_sec = WATCHDOG_SECONDS;
  setitimer(ITIMER_VIRTUAL, &limit, nullptr);
}

}  // namespace

std::string inputInWords(Prices prices) {
  std::string text;
  tellPrices(prices, [&](const char* words) { text += words; });
  return text;
}

Watchdog::Watchdog(const Call& call) {
  [[maybe_unused]] static const bool areInstalled = installHandlers();
  restartTimer();
  watched = call;
  stackAtTheCall = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
}

// The timer is left to run out unheeded, because stopping it takes longer than most calls do.
Watchdog::~Watchdog() { watched.reset(); }

}  // namespace trading::checks
