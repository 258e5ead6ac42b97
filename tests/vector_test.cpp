// The tuned code on every instruction set that this CPU has. Needs no RapidCheck, so that it is
// easy to cross-build.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <limits>
#include <random>
#include <string_view>
#include <utility>

#include <trading/trading.hpp>

#include "solutions/simd/instruction_set.hpp"
#include "solutions/simd/simd.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/failure.hpp"
#include "tests/support/fenced.hpp"
#include "tests/support/plan_rules.hpp"
#include "tests/support/price_ranges.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/registers.hpp"
#include "tests/support/watchdog.hpp"
#include "tests/support/watched.hpp"

namespace trading::checks {
namespace {

constexpr Price lowest = std::numeric_limits<Price>::min();
constexpr Price highest = std::numeric_limits<Price>::max();
constexpr std::size_t pricesInALine = 16;
constexpr std::size_t fewBlocks = 4 * 64 + 2;
constexpr std::size_t sixBlocks = std::size_t{6} * 64;

struct Target {
  std::int64_t bit;
};
void PrintTo(Target target, std::ostream* out) { *out << hwy::TargetName(target.bit); }

std::vector<Target> compiledTargets() {
  std::vector<Target> targets;
  for (std::int64_t bits = HWY_TARGETS; bits != 0; bits &= bits - 1) {
    targets.push_back({bits & -bits});
  }
  return targets;
}

class Vector : public testing::TestWithParam<Target> {
 protected:
  void SetUp() override {
    const char* name = hwy::TargetName(GetParam().bit);
    hwy::SetSupportedTargetsForTest(0);
    if ((HWY_SUPPORTED_TARGETS & GetParam().bit) == 0) GTEST_SKIP() << "this CPU lacks " << name;
    hwy::SetSupportedTargetsForTest(GetParam().bit);
    ASSERT_STREQ(instructionSet(), name);
  }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

  Series randomSeries(std::size_t days, const Series& values) {
    Series prices(days);
    for (Price& price : prices) price = values[random_() % values.size()];
    return prices;
  }

  // A copy that starts `offset` prices into a cache line, between two prices that are out of
  // bounds. Where the heap puts a vector is a matter of luck. The next call overwrites it.
  std::span<Price> placedAt(std::size_t offset, const Series& prices) {
    const std::span<Price> copy = lines_.span().subspan(pricesInALine + offset, prices.size());
    std::ranges::copy(prices, copy.begin());
    *(copy.data() - 1) = -1;
    *(copy.data() + copy.size()) = -1;
    return copy;
  }

 private:
  std::mt19937 random_{1};
  Fenced<Price> lines_{1000, Fence::before};  // it starts a page
};
INSTANTIATE_TEST_SUITE_P(simd, Vector, testing::ValuesIn(compiledTargets()));

#if HWY_ARCH_ARM_A64 && !defined(HWY_COMPILE_ONLY_SCALAR)
// Our CI runs this on a CPU with SVE, which Highway would choose if it were free to.
TEST(Dispatch, ChoosesNeonOnArm) {
  EXPECT_TRUE(std::string_view(instructionSet()).starts_with("NEON")) << instructionSet();
}
#endif

testing::AssertionResult simdSolves(Prices prices, std::span<Trade> buffer) {
  const Solver& simd = solverNamed("simd");
  const Watchdog watchdog(simd.name(), prices);
  const auto found = simd.findTrades(prices, buffer);
  const Plan plan(found.begin(), found.end());
  const Profit total = simd.maxProfit(prices);
  if (isLegal(prices, plan) && isCanonical(prices, plan) && total == profitOf(plan)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << expectedAndActual(prices, total, plan);
}

testing::AssertionResult simdSolves(Prices prices) {
  Plan buffer(maxTradeCount(prices.size()));
  return simdSolves(prices, buffer);
}

TEST_P(Vector, EveryLengthAtEveryAlignment) {
  for (std::size_t days = 0; days <= fewBlocks; ++days) {
    for (std::size_t offset = 0; offset < pricesInALine; ++offset) {
      for (const Series& values : {Series{0, 1, 2}, Series{lowest, -1, 0, highest}}) {
        ASSERT_TRUE(simdSolves(placedAt(offset, randomSeries(days, values))))
            << "offset " << offset;
      }
    }
  }
}

TEST_P(Vector, EveryPatternOfTradingDaysIn16Lanes) {
  Series prices{0};
  bool held = false;
  for (unsigned pattern = 0; pattern < 1U << 16; ++pattern) {
    for (unsigned lane = 0; lane < 16; ++lane) {
      held = held != ((pattern >> lane & 1) != 0);
      prices.push_back(prices.back() + (held ? 1 : -1));
    }
  }
  EXPECT_TRUE(simdSolves(prices));
}

TEST_P(Vector, FlatStretchesAcrossBlockEdges) {
  for (const std::size_t start : {1, 2, 62, 63, 64, 65, 66}) {
    for (std::size_t end = start + 1; end <= fewBlocks; ++end) {
      for (const Price before : {0, 2}) {
        for (const Price after : {0, 2}) {
          Series prices(start, before);
          prices.resize(end, 1);
          prices.resize(fewBlocks, after);
          ASSERT_TRUE(simdSolves(prices)) << "flat from " << start << " to " << end;
        }
      }
    }
  }
}

TEST_P(Vector, TotalsOnBothSidesOfEveryOverflow) {
  for (int bits = 14; bits <= 32; ++bits) {
    for (const Profit gain : {(Profit{1} << bits) - 1, (Profit{1} << (bits - 1)) + 1}) {
      const Series prices = zigzag(70'000, lowest, static_cast<Price>(lowest + gain));
      ASSERT_EQ(Watched(solverNamed("simd")).maxProfit(prices), 35'000 * gain)
          << inputInWords(prices);
    }
  }
}

TEST_P(Vector, TheSolverStaysWithinThePricesAndTheBuffer) {
  for (const Fence fence : bothFences) {
    for (std::size_t days = 0; days <= fewBlocks; ++days) {
      const Fenced<Price> prices(days, fence);
      const Fenced<Trade> buffer(maxTradeCount(days), fence);
      for (const Series& series : {zigzag(days, 0, 1), zigzag(days, 1, 0), Series(days, 5)}) {
        std::ranges::copy(series, prices.span().begin());
        ASSERT_TRUE(simdSolves(prices.span(), buffer.span()));
      }
    }
  }
}

// One jump, at each place in a series that is otherwise quiet in cash or holding.
TEST_P(Vector, QuietStretchesEndAnywhere) {
  constexpr std::size_t days = fewBlocks;
  for (const Price drift : {-1, 0, 1}) {
    for (std::size_t jumpDay = 1; jumpDay < days; ++jumpDay) {
      for (const auto& [start, jump] : {std::pair{0, -2}, {0, 2}, {1, -2}, {1, 2}}) {
        Series prices(days);
        prices[0] = start;  // on flat prices, this leaves a share held or not
        for (std::size_t day = 1; day < days; ++day) {
          prices[day] = (day == 1 ? 1 : prices[day - 1]) + drift + (day == jumpDay ? jump : 0);
        }
        for (std::size_t offset = 0; offset < pricesInALine; ++offset) {
          ASSERT_TRUE(simdSolves(placedAt(offset, prices))) << "offset " << offset;
        }
      }
    }
  }
}

TEST_P(Vector, QuietStretchesAtEveryMagnitude) {
  for (const Price level : {lowest + 1, -1, 0, 10'000, 32'767, 65'535, highest - 1}) {
    for (const Price before : {level - 1, level + 1}) {
      for (const Price after : {lowest, level - 1, level + 1, highest}) {
        Series prices(sixBlocks, level);
        prices[0] = before;
        prices[200] = after;
        ASSERT_TRUE(simdSolves(prices));
      }
    }
  }
}

Profit watchedTotal(Prices prices) {
  const Watchdog watchdog("checkedTotal", prices);
  return checkedTotal(prices);
}

// maxProfit falls back on Validated, which would hide a good series being refused.
TEST_P(Vector, CheckedTotalAtEveryLengthAndAlignment) {
  for (std::size_t days = 0; days <= 2 * fewBlocks; ++days) {
    for (std::size_t offset = 0; offset < pricesInALine; ++offset) {
      const Prices prices = placedAt(offset, randomSeries(days, {0, 1, 255, 256, 9'999, 10'000}));
      ASSERT_EQ(watchedTotal(prices), profitOf(bestPlanByPieces(prices)))
          << inputInWords(prices) << "\noffset " << offset;
    }
  }
}

TEST_P(Vector, TheChecksStayWithinThePrices) {
  for (const Fence fence : bothFences) {
    for (std::size_t days = 0; days <= 2 * fewBlocks; ++days) {
      const Fenced<Price> zeros(days, fence);
      ASSERT_EQ(watchedTotal(zeros.span()), 0) << inputInWords(zeros.span());
      ASSERT_TRUE(allWithin(zeros.span(), 0, 0)) << inputInWords(zeros.span());
    }
  }
}

TEST_P(Vector, CheckedTotalAtItsLargest) {
  const auto expectTotal = [](const Series& prices, Profit expected) {
    EXPECT_EQ(watchedTotal(prices), expected) << inputInWords(prices);
  };
  expectTotal(zigzag(30'000, 0, 10'000), 150'000'000);
  expectTotal(zigzag(30'000, 10'000, 0), 149'990'000);
  expectTotal(zigzag(30'001, 0, 1), outOfBounds);
}

// Validated takes any limits.
TEST_P(Vector, AllWithinAtTheEndsOfEveryRange) {
  for (const auto [low, high] : priceRanges()) {
    for (std::size_t offset = 0; offset < pricesInALine; ++offset) {
      const std::span prices = placedAt(offset, Series(100, low + 1));
      for (Price& price : prices) {
        price = low;
        ASSERT_TRUE(allWithin(prices, low, high)) << inputInWords(prices);
        ASSERT_FALSE(allWithin(prices, low + 1, high)) << inputInWords(prices);
        price = high;
        ASSERT_TRUE(allWithin(prices, low, high)) << inputInWords(prices);
        ASSERT_FALSE(allWithin(prices, low, high - 1)) << inputInWords(prices);
        price = low + 1;
      }
    }
  }
}

TEST_P(Vector, OneBadPriceIsFoundAnywhere) {
  for (const std::size_t days : {1, 2, 16, 17, 100, 256, 257, 400}) {
    for (const std::size_t offset : {0, 1, 7, 8, 15}) {
      const std::span prices = placedAt(offset, randomSeries(days, {0, 10'000}));
      for (Price& price : prices) {
        ASSERT_TRUE(allWithin(prices, 0, 10'000)) << inputInWords(prices);
        for (const Price bad : {lowest, -65'536, -32'769, -32'768, -1, 10'001, 32'767, 32'768,
                                65'535, 65'536, highest}) {
          const Price good = std::exchange(price, bad);
          ASSERT_EQ(watchedTotal(prices), outOfBounds)
              << bad << " is on day " << &price - prices.data() << ". " << inputInWords(prices);
          ASSERT_FALSE(allWithin(prices, 0, 10'000))
              << bad << " is on day " << &price - prices.data() << ". " << inputInWords(prices);
          price = good;
        }
      }
    }
  }
}

#ifdef REGISTERS_MUST_BE_CLEAN
TEST_P(Vector, TheRegistersAreLeftClean) {
  if (!canTellRegistersInUse()) GTEST_SKIP() << "this CPU does not say which registers are in use";
  std::vector<Trade> trades(fewBlocks);
  for (const std::size_t days : {6, 30, 64, 100, 400}) {
    for (std::size_t offset = 0; offset < pricesInALine; ++offset) {
      const Prices prices = placedAt(offset, randomSeries(days, {0, 5, 10'000}));
      SCOPED_TRACE(testing::Message() << days << " days, " << offset << " prices into a line");
      allWithin(prices, 0, 10'000);
      ASSERT_FALSE(areUpperHalvesInUse()) << "after allWithin";
      checkedTotal(prices);
      ASSERT_FALSE(areUpperHalvesInUse()) << "after checkedTotal";
      simdTotal(prices);
      ASSERT_FALSE(areUpperHalvesInUse()) << "after simdTotal";
      simdTrades(prices, trades);
      ASSERT_FALSE(areUpperHalvesInUse()) << "after simdTrades";
    }
  }
}
#endif

}  // namespace
}  // namespace trading::checks
