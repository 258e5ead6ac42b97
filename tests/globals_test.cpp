// The library must work in the constructor and the destructor of any global. This is a program of
// its own, so that these globals are made before all of the library's, and are destroyed after
// them.
#include <cstdio>
#include <cstdlib>

#include <trading/trading.hpp>

#include "tests/support/failure.hpp"
#include "tests/support/watchdog.hpp"

namespace {

using namespace trading;

void require(bool isRight, const char* when, std::string_view name, const std::string& results) {
  if (isRight) return;
  std::fprintf(stderr, "%s is wrong %s.\n%s", std::string(name).c_str(), when, results.c_str());
  std::_Exit(1);
}

void useTheLibrary(const char* when) {
  const std::vector<Price> prices{7, 1, 5, 3, 6, 4};
  const std::string input = checks::inputInWords(prices) + "\n";
  const std::string lastLine = portfolioTradingReport(prices).back();
  require(lastLine == "TOTAL PROFIT 7", when, "portfolioTradingReport",
          input + "expected TOTAL PROFIT 7, got " + lastLine + "\n");
  const Profit total = maxProfit(prices);
  require(total == 7, when, "maxProfit", input + checks::besideExpected(prices, total));
  for (const Solver* solver : solvers()) {
    const checks::Watchdog watchdog(solver->name(), prices);
    const checks::Plan plan = solverNamed(solver->name()).findTrades(prices);
    require(plan.size() == 2, when, solver->name(), input + checks::besideExpected(prices, plan));
  }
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
