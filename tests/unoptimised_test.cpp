// The plain solvers, compiled again without optimisation. An optimiser may drop a stray read whose
// value decides nothing, as clang does in `prices[day + 1] <= prices[day] && day < lastDay`.
#include <gtest/gtest.h>

#include "tests/support/failure.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/watched.hpp"

#ifdef __OPTIMIZE__
#error "This program must be compiled without optimisation."
#endif

namespace trading::checks {
namespace {

class Unoptimised : public testing::TestWithParam<const Solver*> {};
INSTANTIATE_TEST_SUITE_P(Solver, Unoptimised, testing::ValuesIn(solvers().begin(), solvers().end()),
                         nameInTests);

TEST_P(Unoptimised, StaysWithinItsArrays) {
  const Watched solver(*GetParam());
  for (const Series& prices : allSmallSeries()) {
    ASSERT_EQ(solver.maxProfit(prices), profitOf(solver.findTrades(prices)))
        << expectedAndActual(solver, prices);
  }
}

}  // namespace
}  // namespace trading::checks
