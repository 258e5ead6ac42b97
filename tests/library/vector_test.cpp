// The tuned code on every instruction set that this CPU has. Needs no RapidCheck, so that it is
// easy to cross-build.
#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <sys/mman.h>
#include <unistd.h>

#include <limits>
#include <random>
#include <string>

#include <trading/trading.hpp>

#include "solutions/simd/instruction_set.hpp"
#include "tests/support/plan_rules.hpp"
#include "tests/support/printers.hpp"

namespace trading::checks {
namespace {

constexpr Price lowest = std::numeric_limits<Price>::min();
constexpr Price highest = std::numeric_limits<Price>::max();
constexpr std::size_t fewBlocks = 4 * 64 + 2;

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
    useInstructionSet(0);
    if ((HWY_SUPPORTED_TARGETS & GetParam().bit) == 0) GTEST_SKIP() << "this CPU lacks " << name;
    useInstructionSet(GetParam().bit);
    ASSERT_STREQ(instructionSet(), name);
  }
  void TearDown() override { useInstructionSet(0); }

  Series randomSeries(std::size_t days, const Series& values) {
    Series prices(days);
    for (Price& price : prices) price = values[random_() % values.size()];
    return prices;
  }

 private:
  std::mt19937 random_{1};
};
INSTANTIATE_TEST_SUITE_P(Target, Vector, testing::ValuesIn(compiledTargets()));

// An array that ends where unmapped memory starts: one byte too far is a crash, sanitizer or not.
template <class T>
class Fenced {
 public:
  explicit Fenced(std::size_t count)
      : count_(count), bytes_((count * sizeof(T) / page_ + 1) * page_) {
    start_ =
        static_cast<char*>(mmap(nullptr, bytes_ + page_, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0));
    mprotect(start_, bytes_, PROT_READ | PROT_WRITE);
  }
  Fenced(const Fenced&) = delete;
  ~Fenced() { munmap(start_, bytes_ + page_); }
  std::span<T> span() const { return {reinterpret_cast<T*>(start_ + bytes_) - count_, count_}; }

 private:
  std::size_t page_ = sysconf(_SC_PAGESIZE);
  std::size_t count_;
  std::size_t bytes_;
  char* start_;
};

testing::AssertionResult simdSolves(Prices prices, std::span<Trade> buffer) {
  const Solver& simd = solverNamed("simd");
  const auto found = simd.findTrades(prices, buffer);
  const Plan plan(found.begin(), found.end());
  const Profit total = simd.maxProfit(prices);
  if (isLegal(prices, plan) && isCanonical(prices, plan) && total == profitOf(plan)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << prices.size() << " days " << testing::PrintToString(prices) << " gave " << total
         << " and " << testing::PrintToString(plan);
}

testing::AssertionResult simdSolves(Prices prices) {
  Plan buffer(maxTradeCount(prices.size()));
  return simdSolves(prices, buffer);
}

Series zigzag(std::size_t days, Price first, Price second) {
  Series prices(days, first);
  for (std::size_t day = 1; day < days; day += 2) prices[day] = second;
  return prices;
}

TEST_P(Vector, EveryLengthAtEveryAlignment) {
  for (std::size_t days = 0; days <= fewBlocks; ++days) {
    for (std::size_t offset = 0; offset < 16; ++offset) {
      for (const Series& values : {Series{0, 1, 2}, Series{lowest, -1, 0, highest}}) {
        const Series storage = randomSeries(offset + days, values);
        ASSERT_TRUE(simdSolves(Prices(storage).subspan(offset))) << "offset " << offset;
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
      ASSERT_EQ(solverNamed("simd").maxProfit(prices), 35'000 * gain);
    }
  }
}

TEST_P(Vector, TradesFitBuffersOfExactlyTheStatedSize) {
  for (std::size_t days = 0; days <= fewBlocks; ++days) {
    const Fenced<Price> prices(days);
    const Fenced<Trade> buffer(maxTradeCount(days));
    for (const Series& series : {zigzag(days, 0, 1), zigzag(days, 1, 0)}) {
      std::ranges::copy(series, prices.span().begin());
      ASSERT_TRUE(simdSolves(prices.span(), buffer.span()));
    }
  }
}

TEST_P(Vector, ValidationFindsOneBadPriceAnywhere) {
  const Validated validated(solverNamed("simd"));
  for (std::size_t offset = 0; offset < 16; ++offset) {
    Series storage = randomSeries(offset + 100, {0, 10'000});
    const std::span prices = std::span(storage).subspan(offset);
    for (Price& price : prices) {
      for (const Price bad : {-1, 10'001}) {
        price = bad;
        ASSERT_THROW(validated.maxProfit(prices), InvalidPrices);
      }
      price = 0;
    }
    ASSERT_EQ(validated.maxProfit(prices), 0);
  }
}

// Both writers against std::to_string, the text into a buffer of exactly the stated size.
void expectReported(const Plan& plan) {
  using std::to_string;
  std::vector<std::string> lines;
  for (const Trade& trade : plan) {
    lines.push_back("BUY " + to_string(trade.buyDay) + " " + to_string(trade.buyPrice) + " SELL " +
                    to_string(trade.sellDay) + " " + to_string(trade.sellPrice) + " PROFIT " +
                    to_string(trade.profit()));
  }
  lines.push_back("TOTAL PROFIT " + to_string(profitOf(plan)));
  ASSERT_EQ(reportLines(plan), lines);

  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  const Fenced<char> buffer(maxReportSize(plan.size()));
  ASSERT_EQ(writeReport(plan, buffer.span()), text);
}

TEST_P(Vector, ReportAtEveryDigitCountBoundary) {
  Series edges{lowest, highest, 32'767, 32'768};  // the last two straddle the table's end
  for (Profit power = 1; power < highest; power *= 10) {
    for (const Profit edge : {power - 1, power, 1 - power, -power}) {
      edges.push_back(static_cast<Price>(edge));
    }
  }
  for (const Price a : edges) {
    for (const Price b : edges) expectReported({{a, 0, b, 1}, {1, a, 2, b}, {a, a, b, b}});
  }
}

TEST_P(Vector, ReportOfEveryNumberInTheTable) {
  Plan plan;
  for (Price number = 0; number < 33'000; ++number) plan.push_back({number, 0, number, number});
  expectReported(plan);
}

TEST_P(Vector, ReportOfTheLongestLinesFitsTheStatedSize) {
  for (std::size_t count = 0; count < 40; ++count) {
    expectReported(Plan(count, {lowest, -1'000'000'000, lowest, lowest}));
    expectReported(Plan(count, {0, lowest, 1, highest}));  // totals past 2^32
    expectReported(Plan(count, {32'767, 10'000, 32'767, 32'767}));
  }
}

TEST(Report, RefusesASmallBufferWhateverTheTrades) {
  std::string buffer(maxReportSize(1) - 1, '\0');
  EXPECT_THROW(writeReport(Plan{{0, 0, 1, 1}}, buffer), std::length_error);
  EXPECT_THROW(maxReportSize(std::numeric_limits<std::size_t>::max()), std::length_error);
}

}  // namespace
}  // namespace trading::checks
