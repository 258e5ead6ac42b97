// The statistics and the tables, on made-up samples.
#include "bench/compare/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <random>
#include <sstream>

#include "bench/compare/tables.hpp"

namespace trading::bench {
namespace {

// A machine whose speed swings threefold from round to round, with noise on each sample and now and
// then an interruption.
class Machine {
 public:
  explicit Machine(unsigned seed) : random_(seed) {
    for (double& slowness : spells_) slowness = 1 + 2 * share();
  }

  Samples time(double truth, double noise = 0.02) {
    Samples samples = spells_;
    for (double& sample : samples) {
      sample *= truth * std::exp(noise * (2 * share() - 1)) * (share() < 0.05 ? 10 : 1);
    }
    return samples;
  }

 private:
  double share() { return static_cast<double>(random_()) / std::mt19937::max(); }

  std::mt19937 random_;
  Samples spells_ = Samples(200);
};

Ratio ratioOfRanks(std::size_t rounds) {
  Samples ranks(rounds);
  std::iota(ranks.rbegin(), ranks.rend(), 1);
  return ratioOf(ranks, Samples(rounds, 1));
}

TEST(Interval, HasTheSignTestsRanks) {
  for (const auto& [rounds, rank] : {std::pair{8, 1}, {12, 2}, {20, 4}, {100, 37}, {200, 82}}) {
    const Ratio ratio = ratioOfRanks(rounds);
    EXPECT_EQ(ratio.low, rank);
    EXPECT_EQ(ratio.median, (rounds + 1) / 2.0);
    EXPECT_EQ(ratio.high, rounds + 1 - rank);
  }
}

TEST(Interval, TooFewRoundsDecideNothing) {
  EXPECT_EQ(verdictOf(ratioOfRanks(7)), "same");
  EXPECT_TRUE(isUndecided(ratioOfRanks(7)));
}

TEST(Interval, CoversTheTruthAsOftenAsItSays) {
  int missed = 0;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    Machine machine(seed);
    const Ratio ratio = ratioOf(machine.time(1.3), machine.time(1));
    missed += ratio.low > 1.3 || ratio.high < 1.3;
  }
  EXPECT_GT(missed, 5);
  EXPECT_LT(missed, 35);
}

TEST(Verdict, SeesThroughSlowSpells) {
  for (unsigned seed = 0; seed < 50; ++seed) {
    Machine machine(seed);
    const Samples rival = machine.time(1);
    EXPECT_EQ(verdictOf(ratioOf(machine.time(1.03), rival)), "slower");
    EXPECT_EQ(verdictOf(ratioOf(machine.time(0.97), rival)), "faster");
    EXPECT_EQ(verdictOf(ratioOf(machine.time(1), rival)), "same");
    EXPECT_FALSE(isUndecided(ratioOf(machine.time(1), rival)));
  }
}

TEST(Verdict, ATinyDifferenceIsTheSameAndAWideIntervalIsUndecided) {
  EXPECT_EQ(verdictOf({1.005, 1.006, 1.007}), "same");
  EXPECT_EQ(verdictOf({0.993, 0.994, 0.995}), "same");
  EXPECT_TRUE(isUndecided({0.99, 1.03, 1.08}));
  EXPECT_TRUE(isUndecided({0.92, 0.97, 1.01}));
  EXPECT_FALSE(isUndecided({1.2, 1.5, 2}));
}

using Places = std::vector<std::size_t>;

TEST(Places, EqualsShareOne) {
  Machine machine(1);
  EXPECT_EQ(placesOf({machine.time(3), machine.time(2), machine.time(1), machine.time(2)}),
            (Places{4, 2, 1, 2}));
}

TEST(Places, AChainOfTiesIsNotRanked) {
  EXPECT_EQ(placesOf({Samples(20, 1), Samples(20, 1.008), Samples(20, 1.016), Samples(20, 2)}),
            (Places{1, 1, 1, 4}));
}

Entry entryOf(const char* name, Samples seconds) {
  return {.name = name, .rowName = name, .seconds = std::move(seconds)};
}

TEST(Tables, AGridMarksTheFastestAndTies) {
  std::ostringstream out;
  Page page(out, false, "us");
  const Entry a = entryOf("a", Samples(9, 2e-5));
  const Entry b = entryOf("b", Samples(9, 1e-6));
  showGrid(page, "total", {{"flat", {&a, &b, &a}}});
  EXPECT_EQ(out.str(),
            "total, us  flat\n"
            "a          20.0 (2=)\n"
            "b          1.00 *\n"
            "a          20.0 (2=)\n");
}

TEST(Tables, AnUndecidedTieIsMarkedButOnlyOneForFirstPlaceIsWarnedOf) {
  Machine machine(1);
  const Entry a = entryOf("a", machine.time(1, 1));
  const Entry b = entryOf("b", machine.time(1, 1));
  const Entry fast = entryOf("fast", machine.time(0.01));
  std::ostringstream out;
  Page page(out, false, "s");
  showGrid(page, "total", {{"flat", {&a, &b, &fast}}});
  EXPECT_NE(out.str().find("(2?)"), std::string::npos);
  EXPECT_FALSE(page.leavesAQuestionOpen);
  showGrid(page, "total", {{"flat", {&a, &b}}});
  EXPECT_NE(out.str().find("*?"), std::string::npos);
  EXPECT_TRUE(page.leavesAQuestionOpen);
}

TEST(Tables, DoubtsAreSaidPlainly) {
  std::ostringstream out;
  Page page(out, false, "us");
  Machine machine(1);
  const Comparisons all{
      {"total", {}, {entryOf("a", machine.time(1, 1)), entryOf("b", machine.time(1, 1))}}};
  showCaveats(page, all, 0);
  const std::string calm = out.str();

  EXPECT_EQ(verdictLine(page, "a", all[0].entries[0], all[0].entries[1]).back(), "? same");
  showCaveats(page, all, 0.5);
  for (const char* word : {"busy", "noisy"}) {
    EXPECT_EQ(calm.find(word), std::string::npos);
    EXPECT_NE(out.str().find(word), std::string::npos);
  }
  std::istringstream lines(out.str());
  for (std::string line; std::getline(lines, line);) EXPECT_LE(line.size(), 100U);
}

}  // namespace
}  // namespace trading::bench
