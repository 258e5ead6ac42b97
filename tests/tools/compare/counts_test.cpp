// Guards on speed that no load can upset, since they count instructions.
#include <gtest/gtest.h>

#include "bench/compare/callgrind.hpp"
#include "plumbing/process.hpp"

namespace trading::bench {
namespace {

class Counts : public testing::Test {
 protected:
  void SetUp() override {
    if (plumbing::run({"valgrind", "--version"}).status != 0) GTEST_SKIP() << "it needs Valgrind";
    std::filesystem::create_directories(folder_);
    linkLayouts(sides_, 1, folder_);
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  Comparisons count(std::size_t days, bool (*wants)(const Row&)) const {
    Comparisons all;
    for (const Row& row : benchmarkRows({.days = days})) {
      if (wants(row)) addEntry(all, row);
    }
    EXPECT_FALSE(all.empty());
    countCalls(all, sides_, 0, days);
    return all;
  }

 private:
  const Path folder_ =
      absolute(Path(testing::UnitTest::GetInstance()->current_test_info()->name()));
  std::vector<Side> sides_{thisBuild()};
};

TEST_F(Counts, EverySolverIsLinear) {
  const auto isSolver = [](const Row& row) { return row.isSolver || row.contender == "maxProfit"; };
  const Comparisons few = count(1000, isSolver);
  const Comparisons many = count(8000, isSolver);
  for (std::size_t i = 0; i < few.size(); ++i) {
    for (const Entry& entry : few[i].entries) {
      // A factor of log(days) would add 30%.
      EXPECT_LT(many[i].find(entry.name)->instructions, 1.2 * entry.instructions) << entry.rowName;
    }
  }
}

TEST_F(Counts, TheTunedPathIsVectorCode) {
#if defined(__x86_64__) && defined(__OPTIMIZE__)
  // Asked of the CPU and not of the library, which may be the one at fault.
  if (!__builtin_cpu_supports("avx2")) GTEST_SKIP() << "the limits are for AVX2";
#else
  GTEST_SKIP() << "the limits are for an optimised build on x86-64";
#endif
  const auto isTuned = [](const Row& row) {
    return (row.job == "total" || row.job == "trades") &&
           (row.contender == "simd" || row.contender == "maxProfit");
  };
  for (const Comparison& comparison : count(kataDays, isTuned)) {
    const bool isQuiet = poolOf(comparison.input).averageTradeCount() <= 1;
    for (const Entry& entry : comparison.entries) {
      EXPECT_LT(entry.instructions, comparison.job == "total" || isQuiet ? 1 : 5) << entry.rowName;
      EXPECT_LT(entry.mispredicted, 0.02) << entry.rowName;
    }
  }
}

}  // namespace
}  // namespace trading::bench
