#include "bench/shapes.hpp"

#include <gtest/gtest.h>

#include "bench/baselines.hpp"

namespace trading::bench {
namespace {

// The standard fixes std::mt19937: seed 0 starts 2357136044, 2546248239, 3071714933.
TEST(Shapes, AreTheSameOnEveryPlatform) {
  EXPECT_EQ(makeSeries("uniform", 3, 0), (std::vector<Price>{354, 3640, 7793}));
  EXPECT_NE(makeSeries("uniform", 3, 1), makeSeries("uniform", 3, 0));
}

TEST(Shapes, HaveTheTradesThatTheirNamesPromise) {
  const auto trades = [](const char* shape) {
    return interviewTrades(makeSeries(shape, 30'000, 0)).size();
  };
  EXPECT_NEAR(static_cast<double>(trades("uniform")), 10'000, 200);
  EXPECT_NEAR(static_cast<double>(trades("walk")), 6'000, 200);
  EXPECT_EQ(trades("zigzag"), 15'000U);
  EXPECT_EQ(trades("rising"), 1U);
  EXPECT_EQ(trades("falling"), 0U);
  EXPECT_EQ(trades("flat"), 0U);
}

}  // namespace
}  // namespace trading::bench
