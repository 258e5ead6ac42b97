// The statistics, on made-up samples.
#include "bench/compare/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <random>
#include <string>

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
  EXPECT_EQ(verdictOf(ratioOfRanks(7)), Verdict::tooFewSamples);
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

TEST(VerdictOf, SeesThroughSlowSpells) {
  for (unsigned seed = 0; seed < 50; ++seed) {
    Machine machine(seed);
    const Samples rival = machine.time(1);
    EXPECT_EQ(verdictOf(ratioOf(machine.time(1.03), rival)), Verdict::slower);
    EXPECT_EQ(verdictOf(ratioOf(machine.time(0.97), rival)), Verdict::faster);
    EXPECT_EQ(verdictOf(ratioOf(machine.time(1), rival)), Verdict::same);
  }
}

TEST(VerdictOf, ATinyDifferenceIsTheSameAndAWideIntervalIsUndecided) {
  EXPECT_EQ(verdictOf({1.005, 1.006, 1.007}), Verdict::same);
  EXPECT_EQ(verdictOf({0.993, 0.994, 0.995}), Verdict::same);
  EXPECT_EQ(verdictOf({0.99, 1.03, 1.08}), Verdict::tooNoisy);
  EXPECT_EQ(verdictOf({0.92, 0.97, 1.01}), Verdict::tooNoisy);
  EXPECT_EQ(verdictOf({1.2, 1.5, 2}), Verdict::slower);
}

std::string placesOfEach(const std::vector<Samples>& contenders) {
  std::string text;
  for (const Samples& times : contenders) {
    const auto [best, worst] = placesOf(times, contenders);
    text += std::to_string(best) + "-" + std::to_string(worst) + " ";
  }
  return text;
}

TEST(Places, EqualsShareThem) {
  Machine machine(1);
  EXPECT_EQ(placesOfEach({machine.time(3), machine.time(2), machine.time(1), machine.time(2)}),
            "4-4 2-3 1-1 2-3 ");
}

TEST(Places, InAChainOfTiesTheEndsAreToldApart) {
  EXPECT_EQ(placesOfEach({Samples(20, 1), Samples(20, 1.008), Samples(20, 1.016), Samples(20, 2)}),
            "1-2 1-3 2-3 4-4 ");
}

}  // namespace
}  // namespace trading::bench
