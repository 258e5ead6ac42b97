// Every registered solver faces all that the judge asks of a pasted answer, and more.
#include "tests/support/hard_cases.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/failure.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/shrink.hpp"
#include "tests/support/watched.hpp"

namespace trading::checks {
namespace {

using HardCases = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Solver, HardCases, testing::ValuesIn(solvers().begin(), solvers().end()),
                         nameInTests);

void expectToPass(const Solver& unwatched, const std::vector<Check>& checks) {
  const Watched solver(unwatched);
  const auto isWrongOn = [&](const Series& prices) {
    const Plan best = bestPlanByPieces(prices);
    return solver.maxProfit(prices) != profitOf(best) || solver.findTrades(prices) != best;
  };
  for (const auto& [name, inputs] : checks) {
    const auto wrong = std::ranges::find_if(inputs, isWrongOn);
    if (wrong == inputs.end()) continue;
    FAIL() << solver.name() << " fails \"" << name << "\". This is the simplest input found.\n"
           << expectedAndActual(solver, shrunk(*wrong, isWrongOn));
  }
}

TEST_P(HardCases, WithinTheKata) { expectToPass(*GetParam(), checksWithinTheKata()); }

TEST_P(HardCases, BeyondTheKata) { expectToPass(*GetParam(), checksBeyondTheKata()); }

}  // namespace
}  // namespace trading::checks
