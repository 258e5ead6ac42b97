#include "tests/support/watchdog.hpp"

#include <sys/time.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace trading::checks {
namespace {

std::string_view watchedName;
Prices watchedPrices;

// The process is stuck in a solver's loop and about to end, so stdio is safe enough here.
// NOLINTBEGIN(bugprone-signal-handler)
void giveUp(int) {
  std::printf("%.*s does not end", static_cast<int>(watchedName.size()), watchedName.data());
  if (!watchedPrices.empty()) std::printf(" on %zu days that start", watchedPrices.size());
  for (const Price price : watchedPrices.first(std::min<std::size_t>(watchedPrices.size(), 20)))
    std::printf(" %d", price);
  std::puts("");
  std::fflush(stdout);
  std::_Exit(1);
}
// NOLINTEND(bugprone-signal-handler)

void allow(int seconds) {
  itimerval limit{};
  limit.it_value.tv_sec = seconds;
  setitimer(ITIMER_VIRTUAL, &limit, nullptr);
}

}  // namespace

Watchdog::Watchdog(std::string_view solver, Prices prices) {
  watchedName = solver;
  watchedPrices = prices;
  std::signal(SIGVTALRM, giveUp);
  allow(WATCHDOG_SECONDS);
}

Watchdog::~Watchdog() { allow(0); }

}  // namespace trading::checks
