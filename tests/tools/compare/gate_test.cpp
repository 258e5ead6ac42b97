// The gate's decision, on given samples and counts.
#include <gtest/gtest.h>

#include <sstream>

#include "bench/compare/verdicts.hpp"
#include "bench/compare/wrong_call.hpp"

namespace trading::bench {
namespace {

class TimedGate : public testing::Test {
 protected:
  void addOld(const std::string& name, const Samples& seconds = Samples(32, 1)) {
    all_.push_back({.name = name, .build = 0, .seconds = seconds});
  }
  void addNew(const std::string& name, const Samples& seconds) {
    all_.push_back({.name = name, .build = 1, .seconds = seconds});
  }
  bool passes(double percent) {
    Page page(out_, false, "us");
    return passesGate(page, all_, {{"old"}, {"new"}}, percent);
  }
  bool names(const std::string& name) const { return out_.str().find(name) != std::string::npos; }

 private:
  Benchmarks all_;
  std::ostringstream out_;
};

TEST_F(TimedGate, FailsPastItsMarginAndNamesOnlyThatBenchmark) {
  addOld("total/flat/dp");
  addOld("total/walk/dp");
  addNew("total/flat/dp", Samples(32, 1.3));
  addNew("total/walk/dp", Samples(32, 0.5));
  EXPECT_TRUE(passes(35));
  EXPECT_FALSE(passes(25));
  EXPECT_TRUE(names("total/flat/dp"));
  EXPECT_FALSE(names("total/walk/dp"));
}

TEST_F(TimedGate, AFewInterruptedSamplesDecideNothing) {
  Samples seconds(32, 1);
  std::fill_n(seconds.begin(), 3, 100);
  addOld("interrupted");
  addNew("interrupted", seconds);
  EXPECT_TRUE(passes(25));

  // Nor do they hide a slowdown, when they hit the old build.
  addOld("slower", seconds);
  addNew("slower", Samples(32, 1.3));
  EXPECT_FALSE(passes(25));
}

TEST_F(TimedGate, OnlyAWholeIntervalPastTheMarginFails) {
  Samples seconds(32, 1);
  std::fill_n(seconds.begin(), 20, 10);  // the median is 10, but the interval starts at 1
  addOld("a");
  addNew("a", seconds);
  EXPECT_TRUE(passes(25));
  EXPECT_TRUE(names("Noise"));
}

TEST_F(TimedGate, ANewBenchmarkPassesButAMissingOneFails) {
  addOld("a");
  addNew("a", Samples(32, 1));
  addNew("renamed", Samples(32, 9));
  EXPECT_TRUE(passes(25));
  addOld("former-name");
  EXPECT_FALSE(passes(25));
  EXPECT_TRUE(names("former-name"));
}

TEST_F(TimedGate, NothingToCompareIsAWrongCall) {
  addNew("a", Samples(32, 1));
  EXPECT_THROW(passes(25), WrongCall);
}

TEST_F(TimedGate, TooFewSamplesAreAWrongCall) {
  addOld("a", Samples(7, 1));
  addNew("a", Samples(7, 9));
  EXPECT_THROW(passes(25), WrongCall);
}

bool passesByCounts(Counts before, Counts after) {
  std::ostringstream out;
  Page page(out, false, "us");
  const Benchmarks all{{.name = "a", .build = 0, .counts = before},
                       {.name = "a", .build = 1, .counts = after}};
  return passesGate(page, all, {{"old"}, {"new"}}, 5);
}

TEST(GateOnCounts, AllowsForChanceMispredictionsButNotForInstructions) {
  EXPECT_TRUE(passesByCounts({100, 0}, {100, 2}));
  EXPECT_FALSE(passesByCounts({100, 0}, {100, 3}));
  EXPECT_FALSE(passesByCounts({100, 0}, {106, 0}));
  EXPECT_TRUE(passesByCounts({100, 1}, {120, 0}));  // the saving may well be real
}

}  // namespace
}  // namespace trading::bench
