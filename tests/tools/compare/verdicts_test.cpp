// What a comparison of builds says: its rows, its conclusion and the gate's last words.
#include "bench/compare/verdicts.hpp"

#include "bench/compare/conclusion.hpp"
#include "tests/tools/compare/made_up.hpp"

namespace trading::bench {
namespace {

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

}  // namespace
}  // namespace trading::bench
