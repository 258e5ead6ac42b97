// A program of its own, because it replaces operator new to count the calls.
#include <gtest/gtest.h>

#include <cstdlib>

#include <trading/trading.hpp>

#include "tests/support/printers.hpp"
#include "tests/support/watchdog.hpp"

namespace {
std::size_t allocations = 0;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t) noexcept { std::free(block); }

namespace trading {
namespace {

std::size_t allocationsOf(const Solver& solver, bool withTrades) {
  std::vector<Price> prices(30'000);
  for (std::size_t day = 0; day < prices.size(); day += 3) prices[day] = 1;
  std::vector<Trade> buffer(maxTradeCount(prices.size()));
  const checks::Watchdog watchdog(solver.name(), prices);

  allocations = 0;
  solver.maxProfit(prices);
  if (withTrades) solver.findTrades(prices, buffer);
  return allocations;
}

// The solvers that promise O(1) space. A new one need not.
using Memory = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Solver, Memory,
                         testing::Values(&solverNamed("run-scanner"), &solverNamed("runner"),
                                         &solverNamed("peak-valley"), &solverNamed("daily-gains"),
                                         &solverNamed("simd"), &solverNamed("carry")),
                         checks::nameInTests);

TEST_P(Memory, AllocatesNothing) { EXPECT_EQ(allocationsOf(*GetParam(), true), 0U); }

TEST(Allocations, OnlyTheTradesAllocateIn_dp) {
  EXPECT_EQ(allocationsOf(solverNamed("dp"), false), 0U);
  EXPECT_EQ(allocationsOf(solverNamed("dp"), true), 1U);
}

TEST(Allocations, ValidatedAddsNone) {
  const std::size_t bare = allocationsOf(defaultSolver(), true);
  EXPECT_EQ(allocationsOf(Validated(defaultSolver()), true), bare);
}

}  // namespace
}  // namespace trading
