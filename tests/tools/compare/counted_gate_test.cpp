// The counted gate on real changes. Each file in planted/ takes the place of a solver's own.
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "bench/compare/counts.hpp"
#include "bench/compare/verdicts.hpp"
#include "tests/tools/compare/real_builds.hpp"

namespace trading::bench {
namespace {

class CountedGate : public RealBuilds {
 protected:
  void plant(const std::string& file, const std::string& plantedObject) {
    const auto isOwn = [&](const Path& object) { return object.stem() == file; };
    const auto own = std::ranges::find_if(builds[1].objects, isOwn);
    ASSERT_NE(own, builds[1].objects.end());
    *own = plantedObject;
  }

  bool passes(const std::string& filter) {
    all = matching(builds, filter);
    measureCounts(all, builds);
    Page page(out, false, "us");
    return passesGate(page, all, builds, 5);
  }

  bool names(const std::string& name) const { return out.str().find(name) != std::string::npos; }

  double instructionRatio() const {
    return all.at(1).counts.instructions / all.at(0).counts.instructions;
  }

  void SetUp() override {
#ifndef __OPTIMIZE__
    GTEST_SKIP() << "the plants are made for an optimised build";
#endif
    RealBuilds::SetUp();
    builds.assign(2, buildWorkingTree());
  }

  Builds builds;
  Benchmarks all;
  std::ostringstream out;
};

TEST_F(CountedGate, FailsABranchThatIsPutBack) {
  plant("daily_gains.cpp", PLANTED_daily_gains);
  EXPECT_FALSE(passes("total/uniform/daily-gains"));
  EXPECT_TRUE(names("total/uniform/daily-gains"));
}

TEST_F(CountedGate, FailsASlowdownOnOneShape) {
  setenv("TRADING_BENCH_DAYS", "1000", 1);
  plant("peak_valley.cpp", PLANTED_peak_valley);
  EXPECT_FALSE(passes("total/(uniform|flat)/peak-valley"));
  EXPECT_TRUE(names("total/flat/peak-valley"));
  EXPECT_FALSE(names("total/uniform/peak-valley"));
}

TEST_F(CountedGate, PassesAFasterRewriteThatRunsMoreInstructions) {
  plant("runner.cpp", PLANTED_runner);
  EXPECT_TRUE(passes("total/uniform/runner")) << out.str();
  EXPECT_GT(instructionRatio(), 1.05);
}

// The cheapest benchmarks are the ones that a few more mispredictions could tip.
TEST_F(CountedGate, PassesCodeThatHasOnlyMoved) {
  builds[1].objects.insert(builds[1].objects.begin(), 3, PADDING_OBJECT);
  EXPECT_TRUE(passes("/(flat|rising)/(simd|maxProfit|portfolio)")) << out.str();
}

TEST_F(CountedGate, MovedCodeHasTheSameCostOnShortSeriesToo) {
  for (std::size_t i = 0; i < builds[1].objects.size(); i += 3) {
    builds[1].objects.insert(builds[1].objects.begin() + i, PADDING_OBJECT);
  }
  EXPECT_TRUE(passes("(total/30+-days|braced-list)/(simd|maxProfit|Validated|portf)")) << out.str();
  for (const Pair& pair : pairsOf(all, 1)) {
    EXPECT_NEAR(pair.ratio().median, 1, 0.01) << pair.later.name;
  }
}

// These depend on malloc and on the alignment of the prices, and so on the state of the heap.
TEST_F(CountedGate, ACountDoesNotDependOnWhatRanBefore) {
  const std::string rows = "total/300-days/simd$|lines/300-days/portfolio|/300-days/simd.vector";
  all = matching(builds, rows + "|trades/30-days/dp|lines/30-days/simd");
  std::erase_if(all, [](const Benchmark& one) { return one.build == 1 && one.days == 30; });
  measureCounts(all, builds);
  ASSERT_EQ(pairsOf(all, 1).size(), 3U);
  for (const auto& [later, first] : pairsOf(all, 1)) {
    EXPECT_NEAR(later.counts.instructions / first.counts.instructions, 1, 0.002) << later.name;
  }
}

}  // namespace
}  // namespace trading::bench
