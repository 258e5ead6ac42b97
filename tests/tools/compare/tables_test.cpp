// The tables, on made-up samples.
#include <gtest/gtest.h>

#include <sstream>

#include "bench/compare/conclusion.hpp"
#include "bench/compare/overview.hpp"
#include "bench/compare/verdicts.hpp"

namespace trading::bench {
namespace {

Benchmark timed(const std::string& name, double microseconds, std::size_t samples = 9) {
  Benchmark benchmark = benchmarkNamed(name, name);
  benchmark.seconds = Samples(samples, microseconds / 1e6);
  benchmark.rounds = samples;
  return benchmark;
}

class Tables : public testing::Test {
 protected:
  bool shows(const std::string& text) const { return out.str().find(text) != std::string::npos; }

  std::ostringstream out;
  Page page{out, false, "us"};
};

TEST(Names, RivalsShareTheJobTheInputAndAnyArgument) {
  EXPECT_EQ(benchmarkNamed("total/flat/dp", "total/flat/dp").rivalry, "total/flat");
  EXPECT_EQ(benchmarkNamed("total/sizes/dp/30", "total/sizes/dp").rivalry, "total/sizes/30");
  EXPECT_EQ(benchmarkNamed("BM_Mine/8/16", "BM_Mine").rivalry, "BM_Mine/8/16");
}

TEST_F(Tables, AGridGivesEachPlaceOrItsRange) {
  showGrid(page, "total", {{"flat", {timed("a", 20), timed("b", 1), timed("c", 20)}}});
  EXPECT_EQ(out.str(),
            "total, us  flat\n"
            "a          20.0 (2-3)\n"
            "b          1.00 (1)\n"
            "c          20.0 (2-3)\n");
}

TEST_F(Tables, OnlyTheFirstLinesMayBeRanked) {
  showGrid(page, "total", {{"flat", {timed("answer", 20), timed("b", 1)}}}, 1);
  EXPECT_TRUE(shows("answer     20.0 (2)\nb          1.00\n")) << out.str();
}

TEST_F(Tables, TooFewSamplesGiveARatioAndNoPlace) {
  const Benchmarks all{timed("total/flat/dp", 320, 5), timed("total/flat/simd", 8, 5)};
  showRivals(page, all);
  EXPECT_EQ(out.str(),
            "total/flat    us          x dp's speed\n"
            "simd        8.00                  40.0\n"
            "dp           320\n");
  showMethod(page, all, {});
  EXPECT_TRUE(shows("need 8"));
}

TEST_F(Tables, TheBaselineIsTheYardstickIfItIsThere) {
  Benchmarks all{timed("total/flat/dp", 320), timed("total/flat/sum", 8)};
  all[1].label = "baseline";
  showRivals(page, all);
  EXPECT_TRUE(shows("x baseline's speed"));
  EXPECT_TRUE(shows("0.0250 [0.0250, 0.0250]")) << out.str();
}

TEST_F(Tables, TheOverviewLeavesOutNoContender) {
  const Benchmarks all{timed("total/uniform/dp", 1), timed("BM_Mine/8", 2),
                       timed("total/flat/not-a-solver", 3), timed("text/uniform/ours", 4)};
  showOverview(page, all);
  for (const char* name :
       {"\ndp ", "\nBM_Mine/8 ", "\ntotal/flat/not-a-solver ", "\ntext: ours "}) {
    EXPECT_TRUE(shows(name)) << name;
  }
}

TEST_F(Tables, AGridHasALineThatItsFirstColumnLacks) {
  showGrid(page, "total", {{"flat", {timed("a", 1)}}, {"walk", {timed("a", 2), timed("b", 3)}}});
  EXPECT_EQ(out.str(),
            "total, us  flat        walk\n"
            "a          1.00        2.00 (1)\n"
            "b                      3.00 (2)\n");
}

TEST_F(Tables, BenchmarksWithNoRivalShareOneTableWithNoPlaces) {
  showRivals(page, {timed("BM_Mine/8", 1), timed("BM_Mine/64", 8), timed("total/flat/dp", 2)});
  EXPECT_EQ(out.str(),
            "with no rival    us\n"
            "BM_Mine/8      1.00\n"
            "BM_Mine/64     8.00\n"
            "total/flat/dp  2.00\n"
            "\n"
            "Name rivals job/input/a and job/input/b. --benchmark_format=console has counters and "
            "complexity.\n");
}

// simd takes twice the baseline's time in every layout. By way of dp, it would seem to take 8 us.
TEST_F(Tables, TimesAreScaledFromTheRowThatTheRatiosUse) {
  Benchmarks all{timed("total/uniform/dp", 0), timed("total/uniform/simd", 0),
                 timed("total/uniform/sum", 0)};
  all[0].seconds = {40e-6, 10e-6, 40e-6};
  all[1].seconds = {2e-6, 2e-6, 8e-6};
  all[2].seconds = {1e-6, 1e-6, 4e-6};
  all[2].label = "baseline";
  showRivals(page, all);
  showOverview(page, all);
  for (const std::string& line : plumbing::linesOf(out.str())) {
    if (line.find("simd") == std::string::npos) continue;
    EXPECT_NE(line.find(" 2.00"), std::string::npos) << line;
  }
  EXPECT_TRUE(shows("\nsimd ") && shows("total: simd"));
}

TEST_F(Tables, TheFootnotesExplainOnlyWhatIsShown) {
  Benchmarks all{timed("total/uniform/dp", 20), timed("total/uniform/runner", 1)};
  showOverview(page, all);
  showMethod(page, all, {});
  for (const char* word : {"trap", "places", "Intervals"}) EXPECT_FALSE(shows(word)) << word;

  all.push_back(timed("total/uniform/carry", 20));
  all.push_back(timed("trap/runner/pool-of-1", 1));
  all.push_back(timed("trap/runner/pool-of-4", 2));
  all.back().label = "baseline";
  showOverview(page, all);
  showMethod(page, all, {});
  for (const char* word : {"a trap row", "places", "Intervals"}) EXPECT_TRUE(shows(word)) << word;
}

TEST_F(Tables, FlagsThatTheBuildsShareAreShownOnce) {
  Builds builds(2, {.name = "a build", .version = "GNU", .flags = "-O3"});
  showBuilds(page, builds, "a CPU");
  EXPECT_EQ(out.str(), "a CPU; GNU -O3\n");
  builds[1].flags = "-O2";
  showBuilds(page, builds, "a CPU");
  EXPECT_TRUE(shows("a build  GNU -O3\na build  GNU -O2\n"));
}

class Verdicts : public Tables {
 protected:
  void add(const std::string& name, double days, double ratio) {
    for (const std::size_t build : {0, 1}) {
      all.push_back(timed(name, build == 0 ? 1 : ratio));
      all.back().build = build;
      all.back().days = days;
    }
  }

  void SetUp() override {
    add("trades/uniform/dp", 30'000, 0.5);
    add("trades/300-days/dp", 300, 0.5);
    add("trades/flat/dp", 30'000, 2);
    add("trades/rising/dp", 30'000, 2);
    add("total/walk/dp", 30'000, 1);
  }

  std::string unwrapped() const { return plumbing::joined(plumbing::linesOf(out.str()), " "); }
  bool says(const std::string& text) const { return unwrapped().find(text) != std::string::npos; }

  const Builds builds{{"old"}, {"new"}};
  Benchmarks all;
};

TEST_F(Verdicts, ByDefaultOnlyRowsThatMovedAreListed) {
  showVerdicts(page, all, builds, /*listsEveryRow=*/false);
  EXPECT_EQ(out.str(),
            "time, us             old    new                 ratio  verdict\n"
            "trades/uniform/dp   1.00  0.500  0.500 [0.500, 0.500]   faster\n"
            "trades/300-days/dp  1.00  0.500  0.500 [0.500, 0.500]   faster\n"
            "trades/flat/dp      1.00   2.00     2.00 [2.00, 2.00]   slower\n"
            "trades/rising/dp    1.00   2.00     2.00 [2.00, 2.00]   slower\n");
  showVerdicts(page, all, builds, /*listsEveryRow=*/true);
  EXPECT_TRUE(shows("total/walk/dp"));
}

TEST_F(Verdicts, ANoisyRowIsListedAndExplained) {
  all.back().seconds[0] *= 2;
  showVerdicts(page, all, builds, /*listsEveryRow=*/false);
  showMethod(page, all, {});
  showConclusions(page, all, builds);
  EXPECT_TRUE(shows("? same"));
  EXPECT_TRUE(shows("A verdict with ? was too noisy"));
  EXPECT_TRUE(says("the same in no row, with 1 too noisy to judge."));
}

TEST_F(Verdicts, RowsThatMovedStandAboveNoisyOnes) {
  all.back().seconds[0] *= 2;
  add("total/rising/dp", 30'000, 1);
  add("total/flat/runner", 30'000, 3);
  showVerdicts(page, all, builds, /*listsEveryRow=*/true);
  const Words lines = plumbing::linesOf(out.str());
  ASSERT_EQ(lines.size(), 8U);
  EXPECT_TRUE(lines[5].starts_with("total/flat/runner ")) << out.str();
  EXPECT_TRUE(lines[6].ends_with("? same")) << out.str();
  EXPECT_TRUE(lines[7].starts_with("total/rising/dp ")) << out.str();
}

TEST_F(Verdicts, TheConclusionNamesTheCodeThatMoved) {
  add("trades/zigzag/dp", 30'000, 2.25);
  add("BM_Mine", 0, 3);
  for (const char* shape : {"flat", "rising", "walk"})
    add(std::string("total/") + shape + "/runner", 30'000, 0.9);
  showConclusions(page, all, builds);
  EXPECT_EQ(
      out.str(),
      R"(The comparison covers other input; flat, rising, walk and zigzag prices at 30,000 days; uniform
prices at 300 and 30,000 days.

Against old, new is faster in 5 rows, slower in 4 rows, and the same in 1 row.

- BM_Mine takes 3.00 times as long.
- For the trades, dp takes 0.500 of the time on uniform and 300-days, and 2.00 to 2.25 times as long
  on flat, rising and zigzag.
- For the total, runner takes 0.900 of the time on all 3 inputs.
)");
}

TEST_F(Verdicts, TheConclusionOfCountsSpeaksOfCosts) {
  for (Benchmark& one : all) one.counts.instructions = 1e9 * one.seconds[0];
  showConclusions(page, all, builds);
  EXPECT_TRUE(
      says("For the trades, dp costs 0.500 times as much on uniform and 300-days, and 2.00"));
}

TEST_F(Verdicts, APassedGateNamesTheRowsThatNoiseLeavesOpen) {
  EXPECT_TRUE(passesGate(page, all, builds, 200));
  EXPECT_EQ(unwrapped(), "PASSED: no benchmark was shown to take over 200% more time.");
  all.back().seconds[0] *= 4;
  EXPECT_TRUE(passesGate(page, all, builds, 200));
  EXPECT_TRUE(unwrapped().ends_with("open whether these take over 200% more time: total/walk/dp"));
}

TEST_F(Verdicts, AFailedGateNamesThemToo) {
  all.back().seconds[0] *= 4;
  EXPECT_FALSE(passesGate(page, all, builds, 50));
  EXPECT_TRUE(unwrapped().ends_with("open whether these take over 50% more time: total/walk/dp"));
}

TEST_F(Verdicts, TheConclusionNamesInputsTogetherOnlyIfTheirRatiosAreClose) {
  add("total/rising/runner", 30'000, 0.96);
  add("total/uniform/runner", 30'000, 0.1);
  add("total/zigzag/runner", 30'000, 0.116);
  add("total/walk/runner", 30'000, 0.114);
  add("total/flat/runner", 30'000, 0.94);
  add("total/falling/runner", 30'000, 3);
  add("total/30-days/runner", 30, 1.5);
  showConclusions(page, all, builds);
  EXPECT_TRUE(out.str().ends_with(
      R"(- For the total, runner takes 0.100 to 0.114 of the time on uniform and walk; 0.116 on zigzag; 0.940
  to 0.960 on rising and flat; 1.50 times as long on 30-days; and 3.00 on falling.
)")) << out.str();
}

class NoisyVerdicts : public Verdicts {
 protected:
  // Each has a wider interval than the one before.
  void addNoisyRows(int count) {
    for (int row = 1; row <= count; ++row) {
      add("noisy-" + std::to_string(row) + "-row", 0, 1);
      all.back().seconds[0] *= 1 + row;
    }
  }
};

TEST_F(NoisyVerdicts, TheTenWidestAreShownAndTheRestCounted) {
  addNoisyRows(13);
  showVerdicts(page, all, builds, /*listsEveryRow=*/false);
  const Words lines = plumbing::linesOf(out.str());
  ASSERT_EQ(lines.size(), 17U) << out.str();
  EXPECT_TRUE(lines[4].starts_with("trades/rising/dp ")) << out.str();
  EXPECT_TRUE(lines[5].starts_with("noisy-13-row ")) << out.str();
  EXPECT_TRUE(lines[14].starts_with("noisy-4-row ")) << out.str();
  EXPECT_TRUE(lines[16].starts_with("Not shown: 3 more ")) << out.str();

  EXPECT_FALSE(shows("noisy-1-row"));
  passesGate(page, all, builds, 50);
  EXPECT_TRUE(shows("noisy-1-row"));
}

TEST_F(NoisyVerdicts, TenAreAllShown) {
  addNoisyRows(10);
  showVerdicts(page, all, builds, /*listsEveryRow=*/false);
  EXPECT_TRUE(shows("noisy-1-row"));
  EXPECT_FALSE(shows("Not shown"));
}

TEST_F(NoisyVerdicts, NoneIsLeftOutOfAFullList) {
  addNoisyRows(11);
  showVerdicts(page, all, builds, /*listsEveryRow=*/true);
  EXPECT_TRUE(shows("noisy-1-row"));
}

TEST_F(NoisyVerdicts, NoneIsLeftOutOfARunWithoutIntervals) {
  addNoisyRows(11);
  for (Benchmark& one : all) one.seconds.resize(3);
  showVerdicts(page, all, builds, /*listsEveryRow=*/false);
  EXPECT_EQ(plumbing::linesOf(out.str()).size(), 1 + all.size() / 2) << out.str();
}

TEST_F(Tables, DoubtsAreSaidWithinThePagesWidth) {
  showMethod(page, {timed("a", 1)}, {"The machine was busy."});
  EXPECT_TRUE(shows("busy"));
  std::istringstream lines(out.str());
  for (std::string line; std::getline(lines, line);) EXPECT_LE(line.size(), 100U);
}

}  // namespace
}  // namespace trading::bench
