// A program of its own, because it replaces operator new to count the calls.
#include <gtest/gtest.h>

#include <cstdlib>

#include <trading/trading.hpp>

#include "tests/support/printers.hpp"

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

using Memory = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Solver, Memory, testing::ValuesIn(solvers().begin(), solvers().end()));

TEST_P(Memory, OnlyDpAllocatesAndOnlyForTheTrades) {
  std::vector<Price> prices(30'000);
  for (std::size_t day = 0; day < prices.size(); day += 3) prices[day] = 1;
  std::vector<Trade> buffer(maxTradeCount(prices.size()));
  const Validated solver(*GetParam());

  allocations = 0;
  solver.maxProfit(prices);
  EXPECT_EQ(allocations, 0U);
  solver.findTrades(prices, buffer);
  EXPECT_EQ(allocations, solver.name() == "dp" ? 1U : 0U);
}

}  // namespace
}  // namespace trading
