// The library must work in the constructor and the destructor of any global. This is a program of
// its own, so that these globals are made before all of the library's, and are destroyed after
// them.
#include <cstdio>
#include <cstdlib>

#include <trading/trading.hpp>

#include "tests/support/watchdog.hpp"

namespace {

void useTheLibrary(const char* when) {
  const std::vector<trading::Price> prices{7, 1, 5, 3, 6, 4};
  bool isRight = trading::portfolioTradingReport(prices).back() == "TOTAL PROFIT 7" &&
                 trading::maxProfit(prices) == 7;
  for (const trading::Solver* solver : trading::solvers()) {
    const trading::checks::Watchdog watchdog(solver->name(), prices);
    isRight = isRight && trading::solverNamed(solver->name()).findTrades(prices).size() == 2;
  }
  if (isRight) return;
  std::fprintf(stderr, "The library is wrong %s.\n", when);
  std::_Exit(1);
}

struct LastUser {
  ~LastUser() { useTheLibrary("after main"); }  // NOLINT(bugprone-exception-escape)
};

struct FirstUser {
  FirstUser() { useTheLibrary("before main"); }
};

const LastUser lastUser;
const FirstUser firstUser;

}  // namespace

int main() { useTheLibrary("in main"); }
