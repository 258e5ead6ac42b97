// The tables, on made-up samples.
#include <sstream>

#include "bench/compare/overview.hpp"
#include "tests/tools/compare/made_up.hpp"

namespace trading::bench {
namespace {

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

TEST_F(Tables, DoubtsAreSaidWithinThePagesWidth) {
  showMethod(page, {timed("a", 1)}, {"The machine was busy."});
  EXPECT_TRUE(shows("busy"));
  std::istringstream lines(out.str());
  for (std::string line; std::getline(lines, line);) EXPECT_LE(line.size(), 100U);
}

}  // namespace
}  // namespace trading::bench
