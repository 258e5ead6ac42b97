// The tables, on made-up samples.
#include <gtest/gtest.h>

#include <sstream>

#include "bench/compare/overview.hpp"
#include "bench/compare/selection.hpp"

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
                       timed("total/flat/not-a-solver", 3), timed("text/uniform/ours", 4),
                       timed("text/flat/ours", 5)};
  showOverview(page, onlyUniform(all, true));
  for (const char* name :
       {"\ndp ", "\nBM_Mine/8 ", "\ntotal/flat/not-a-solver ", "\ntext: ours "}) {
    EXPECT_TRUE(shows(name)) << name;
  }
  EXPECT_FALSE(shows("text/flat"));
}

TEST_F(Tables, ANoisyVerdictIsMarkedAndExplained) {
  Benchmarks all{timed("a", 1), timed("a", 1)};
  all[1].build = 1;
  const Builds builds{{"old"}, {"new"}};
  showVerdicts(page, all, builds, 2);
  EXPECT_FALSE(shows("?"));
  all[1].seconds[0] *= 2;
  showVerdicts(page, all, builds, 2);
  EXPECT_TRUE(shows("? same"));
  EXPECT_TRUE(shows("too noisy"));
}

TEST_F(Tables, DoubtsAreSaidWithinThePagesWidth) {
  showMethod(page, {timed("a", 1)}, {"The machine was busy."});
  EXPECT_TRUE(shows("busy"));
  std::istringstream lines(out.str());
  for (std::string line; std::getline(lines, line);) EXPECT_LE(line.size(), 100U);
}

}  // namespace
}  // namespace trading::bench
