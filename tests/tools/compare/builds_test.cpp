// The pipeline on real builds. It looks at counts, and only once, by a wide margin, at a time.
#include <gtest/gtest.h>

#include <iostream>

#include "bench/compare/counts.hpp"
#include "bench/compare/times.hpp"
#include "bench/compare/wrong_call.hpp"
#include "tests/tools/compare/real_builds.hpp"

namespace trading::bench {
namespace {

using Pipeline = RealBuilds;

TEST_F(Pipeline, TakesABenchmarkThatWasAddedInTheUsualWay) {
  Builds builds(2, buildWithUsualBenchmarks());
  Benchmarks all = matching(builds, "^(countTo|odd)");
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

TEST_F(Pipeline, TimesCodeThatCannotBeUnloaded) {
  Builds builds{buildWithUsualBenchmarks()};
  Benchmarks all = matching(builds, "reusesABuffer");
  measureTimes(all, builds, {.rounds = 2});
  EXPECT_EQ(all.at(0).seconds.size(), 2U);
}

TEST_F(Pipeline, ASecondMeasurementUsesNoLayoutOfTheFirst) {
  Builds builds{buildWithUsualBenchmarks()};
  Benchmarks all = matching(builds, "countTo/1000");
  measureTimes(all, builds, {.rounds = 2});
  for (const plumbing::Path& layout : builds[0].layouts) std::filesystem::remove(layout);
  measureTimes(all, builds, {.rounds = 2});
  EXPECT_EQ(all.at(0).seconds.size(), 2U);
  EXPECT_EQ(all.at(0).rounds, 2U);
}

TEST_F(Pipeline, WorkOnAHelperThreadIsTimedWhateverClocksTheOthersUse) {
  Builds builds{buildWithUsualBenchmarks()};
  Benchmarks all = matching(builds, "^work/");
  const Words doubts = measureTimes(all, builds, {.rounds = 3});
  ASSERT_EQ(all.at(0).contender, "much-on-a-helper");
  EXPECT_GT(ratioOf(all[0].seconds, all.at(1).seconds).median, 1);  // it has 20 times the work
  ASSERT_FALSE(doubts.empty());
  EXPECT_TRUE(doubts.back().ends_with("by the wall clock: work/shared.")) << doubts.back();
}

TEST_F(Pipeline, RefusesToCountWhatIsNotTheTimedWork) {
  Builds builds{buildWithUsualBenchmarks()};
  Benchmarks all = matching(builds, "^(uncountable|reusesABuffer|work/apart/alone)");
  try {
    measureCounts(all, builds);
    FAIL() << "they were counted";
  } catch (const WrongCall& error) {
    EXPECT_STREQ(
        error.what(),
        "--counts cannot count uncountable/paused, which calls PauseTiming.\n"
        "--counts cannot count uncountable/threaded/1000/threads:2, which runs on several "
        "threads.\n"
        "--counts cannot count uncountable/manual/manual_time, which keeps its own time.\n"
        "--counts cannot count uncountable/summed/1000/repeats:2, which reports only aggregates.\n"
        "Leave such benchmarks out with --benchmark_filter=-REGEX.\n"
        "Nothing was counted in the working tree");
  }
}

TEST_F(Pipeline, KnowsALoopThatWasDeletedByTimesAndByCounts) {
#ifndef __OPTIMIZE__
  GTEST_SKIP() << "only an optimiser deletes a loop";
#endif
  Builds builds{buildWithUsualBenchmarks()};
  Benchmarks all = matching(builds, "^(deleted|countTo/1000)");
  ASSERT_EQ(all.size(), 2U);
  measureTimes(all, builds, {.rounds = 3});
  EXPECT_FALSE(all[0].measuredNothing());
  EXPECT_TRUE(all[1].measuredNothing());
  measureCounts(all, builds);
  EXPECT_FALSE(all[0].measuredNothing());
  EXPECT_TRUE(all[1].measuredNothing());
}

// Each of their rounds sleeps for 10 ms or more, so no machine could fit 20 in the time.
TEST_F(Pipeline, UntimedWorkLeavesFewerRoundsButEnoughForAVerdict) {
  Builds builds{buildWithUsualBenchmarks()};
  Benchmarks all = matching(builds, "^sleeps");
  measureTimes(all, builds, {.rounds = 20, .roundSeconds = leastTime, .mostSeconds = 0.05});
  ASSERT_EQ(all.size(), 2U);
  for (const Benchmark& one : all) {
    EXPECT_EQ(one.rounds, fewestSamples) << one.name;
    EXPECT_EQ(one.seconds.size(), fewestSamples) << one.name;
  }
}

TEST_F(Pipeline, CountsLeaveOutOnlyTheInstructionSetsThatValgrindLacks) {
  Builds builds{buildWithUsualBenchmarks()};
  Benchmarks all = matching(builds, "^total/uniform/simd");
  EXPECT_EQ(namesOf(all), (Words{"total/uniform/simd", "total/uniform/simd@NotInValgrind"}));
  measureCounts(all, builds);
  EXPECT_EQ(namesOf(all), Words{"total/uniform/simd"});
}

// An error leaves the layouts loaded, so it gets a process of its own.
[[noreturn]] void exitWithErrorOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    std::cerr << error.what();
  }
  std::_Exit(0);
}

using PipelineDeathTest = RealBuilds;

TEST_F(PipelineDeathTest, AnErrorNamesTheBenchmarkAndItsBuild) {
  Builds builds{buildWorkingTree(), buildWithUsualBenchmarks()};
  builds[1].name = "the second";
  EXPECT_EXIT(exitWithErrorOf([&] { matching(builds, "throws"); }), testing::ExitedWithCode(0),
              "no such solver from throws in the second");
}

TEST_F(PipelineDeathTest, ACrashNamesTheBenchmarkAndItsBuild) {
  Builds builds{buildWorkingTree(), buildWithUsualBenchmarks()};
  builds[1].name = "the second";
  const auto run = [&](const std::string& name) {
    std::_Exit(plumbing::inTemporaryFolder([&](const Path&) {
      Benchmarks all = matching(builds, "^fatal/" + name + "$");
      measureTimes(all, builds, {.rounds = 8});
      return 0;
    }));
  };
  const testing::ExitedWithCode refusal(2);
  EXPECT_EXIT(run("aborts"), refusal, "fatal/aborts in the second ended the program: Abort");
  EXPECT_EXIT(run("exits"), refusal, "fatal/exits in the second ended the program: exit status 0");
  EXPECT_EXIT(run("second-call"), refusal, "fatal/second-call.* ended the program");
}

TEST_F(PipelineDeathTest, AMissingResultIsAnError) {
  Builds builds{buildWorkingTree()};
  Benchmarks all{{.name = "absent"}};
  EXPECT_EXIT(exitWithErrorOf([&] { measureTimes(all, builds, {.rounds = 1}); }),
              testing::ExitedWithCode(0), "no result from absent in the working tree");
}

class Counted : public RealBuilds {
 protected:
  static Benchmarks countsAt(const char* days, const std::string& filter) {
    setenv("TRADING_BENCH_DAYS", days, 1);
    Builds builds{buildWorkingTree()};
    Benchmarks all = matching(builds, filter);
    measureCounts(all, builds);
    EXPECT_FALSE(all.empty());
    return all;
  }
};

TEST_F(Counted, EverySolverIsLinear) {
  const std::string solversAndMaxProfit =
      "-^(text|lines|trap)/|-days/|/(read|one-line-sum|braced-list|Validated)|vector";
  const Benchmarks few = countsAt("3750", solversAndMaxProfit);
  const Benchmarks many = countsAt("30000", solversAndMaxProfit);
  ASSERT_EQ(few.size(), many.size());
  for (std::size_t i = 0; i < few.size(); ++i) {
    // A factor of log(days) would add 25%.
    EXPECT_LT(many[i].counts.instructions / 8, 1.15 * few[i].counts.instructions) << few[i].name;
  }
}

TEST_F(Counted, simd_IsVectorCode) {
#if defined(__x86_64__) && defined(__OPTIMIZE__)
  // Asked of the CPU and not of the library, which may be the one at fault.
  if (!__builtin_cpu_supports("avx2")) GTEST_SKIP() << "the limits are for AVX2";
#else
  GTEST_SKIP() << "the limits are for an optimised build on x86-64";
#endif
  for (const Benchmark& one : countsAt("30000", "/[a-z]+/(simd|maxProfit)$")) {
    const bool isQuiet = one.input == "rising" || one.input == "falling" || one.input == "flat";
    EXPECT_LT(one.counts.instructions / one.days, one.job == "total" || isQuiet ? 1 : 5)
        << one.name;
    EXPECT_LT(one.counts.mispredictions / one.days, 0.02) << one.name;
  }
}

}  // namespace
}  // namespace trading::bench
