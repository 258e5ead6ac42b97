// The pipeline on real builds. It looks at counts, and never at a time.
#include <gtest/gtest.h>

#include <algorithm>

#include "bench/compare/counts.hpp"
#include "bench/compare/selection.hpp"
#include "bench/compare/times.hpp"
#include "tests/tools/compare/real_builds.hpp"

namespace trading::bench {
namespace {

using Pipeline = RealBuilds;

TEST_F(Pipeline, TakesABenchmarkThatWasAddedInTheUsualWay) {
  Build build = buildWorkingTree();
  build.objects.emplace_back(USUAL_BENCHMARKS);
  Builds builds{build, build};
  Benchmarks all = findBenchmarks(builds, {"^(countTo|odd)", withoutFull});
  all = onlyUniform(onlyTheLibrary(all), false);
  measureTimes(all, builds, {.rounds = 2});
  measureCounts(all, builds);

  const std::vector<Pair> pairs = pairsOf(all, 1);
  ASSERT_EQ(pairs.size(), 3U);
  EXPECT_EQ(pairs[0].later.name, "countTo/1000");
  EXPECT_EQ(pairs[1].later.name, "countTo/2000");
  EXPECT_EQ(pairs[2].later.name, "odd (name)+[1]/1000/iterations:7/repeats:2");
  for (const auto& [later, first] : pairs) {
    EXPECT_EQ(later.seconds.size(), 2U);
    EXPECT_EQ(later.counts.instructions, first.counts.instructions);
  }
  const double ofAThousand = pairs[0].later.counts.instructions;
  EXPECT_NEAR(pairs[1].later.counts.instructions / ofAThousand, 2, 0.05);
  EXPECT_NEAR(pairs[2].later.counts.instructions / ofAThousand, 1, 0.05);
}

Benchmarks countsAt(const char* days, const std::string& filter) {
  setenv("TRADING_BENCH_DAYS", days, 1);
  Builds builds{buildWorkingTree()};
  Benchmarks all = findBenchmarks(builds, {filter, withoutFull});
  measureCounts(all, builds);
  EXPECT_FALSE(all.empty());
  return all;
}

using Counted = RealBuilds;

TEST_F(Counted, EverySolverIsLinear) {
  const std::string solversAndMaxProfit = "-^(text|lines|trap)/|/(read|one-line-sum)";
  const Benchmarks few = countsAt("1000", solversAndMaxProfit);
  const Benchmarks many = countsAt("8000", solversAndMaxProfit);
  ASSERT_EQ(few.size(), many.size());
  for (std::size_t i = 0; i < few.size(); ++i) {
    // A factor of log(days) would add 30%.
    EXPECT_LT(many[i].counts.instructions / 8, 1.2 * few[i].counts.instructions) << few[i].name;
  }
}

TEST_F(Counted, simd_IsVectorCode) {
#if defined(__x86_64__) && defined(__OPTIMIZE__)
  // Asked of the CPU and not of the library, which may be the one at fault.
  if (!__builtin_cpu_supports("avx2")) GTEST_SKIP() << "the limits are for AVX2";
#else
  GTEST_SKIP() << "the limits are for an optimised build on x86-64";
#endif
  for (const Benchmark& one : countsAt("30000", "/(simd|maxProfit)$")) {
    const bool isQuiet = one.input == "rising" || one.input == "falling" || one.input == "flat";
    EXPECT_LT(one.counts.instructions / one.days, one.job == "total" || isQuiet ? 1 : 5)
        << one.name;
    EXPECT_LT(one.counts.mispredictions / one.days, 0.02) << one.name;
  }
}

}  // namespace
}  // namespace trading::bench
