#include "tests/support/watchdog.hpp"

#include <sys/time.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "tests/support/fenced.hpp"

namespace trading::checks {
namespace {

std::string_view watchedName;
Prices watchedPrices;

// The process is in a solver's loop and about to end, so stdio is safe enough here.
// NOLINTBEGIN(bugprone-signal-handler)
void giveUp(int signal) {
  std::fprintf(stderr, "%.*s %s", static_cast<int>(watchedName.size()), watchedName.data(),
               signal == SIGVTALRM ? "does not end" : "goes outside its buffer or its prices");
  if (!watchedPrices.empty()) std::fprintf(stderr, " on %zu days that start", watchedPrices.size());
  for (const Price price : watchedPrices.first(std::min<std::size_t>(watchedPrices.size(), 20)))
    std::fprintf(stderr, " %d", price);
  std::fputs("\n", stderr);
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
  struct sigaction action{};
  action.sa_handler = giveUp;
  sigaction(SIGVTALRM, &action, nullptr);
  sigaction(SIGSEGV, &action, &formerOnSegv_);
  sigaction(SIGBUS, &action, &formerOnBus_);
  allow(WATCHDOG_SECONDS);
}

Watchdog::~Watchdog() {
  allow(0);
  sigaction(SIGSEGV, &formerOnSegv_, nullptr);
  sigaction(SIGBUS, &formerOnBus_, nullptr);
}

Profit Watched::doMaxProfit(Prices prices) const {
  const Watchdog watchdog(name(), prices);
  return inner_.maxProfit(prices);
}

std::size_t Watched::doFindTrades(Prices prices, std::span<Trade> out) const {
  const Fenced<Trade> buffer(maxTradeCount(prices.size()), Fence::after);
  const Watchdog watchdog(name(), prices);
  const std::span<Trade> trades = inner_.findTrades(prices, buffer.span());
  std::ranges::copy(trades, out.begin());
  return trades.size();
}

}  // namespace trading::checks
