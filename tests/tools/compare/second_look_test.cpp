// Which rows are measured again, and what is then said of them, on made-up samples.
#include "bench/compare/second_look.hpp"

#include "bench/compare/conclusion.hpp"
#include "bench/compare/verdicts.hpp"
#include "tests/tools/compare/made_up.hpp"

namespace trading::bench {
namespace {

class MeasuredTwice : public Tables {
 protected:
  // The times of a row in each later build, where the first build's is 1.
  using Ratios = std::vector<double>;

  void add(const std::string& name, const Ratios& first, const Ratios& second) {
    addRow(all, name, first, /*microseconds=*/1, /*samples=*/9);
    addRow(again_, name, second, /*microseconds=*/3, /*samples=*/12);  // the machine has changed
  }

  Words look(std::optional<double> gatePercent = std::nullopt) {
    return takeSecondLook(all, gatePercent, [&](const Words& names) {
      measuredAgain = names;
      return again_;
    });
  }

  Verdict verdict(std::size_t row = 0, std::size_t build = 1) const {
    return pairsOf(all, build).at(row).verdict();
  }

  const Builds builds{{"old"}, {"new"}};
  Benchmarks all;
  Words measuredAgain;

 private:
  static void addRow(Benchmarks& rows, const std::string& name, const Ratios& ratios,
                     double microseconds, std::size_t samples) {
    rows.push_back(timed(name, microseconds, samples));
    for (std::size_t i = 0; i < ratios.size(); ++i) {
      rows.push_back(timed(name, microseconds * ratios[i], samples));
      rows.back().build = i + 1;
    }
  }

  Benchmarks again_;
};

TEST_F(MeasuredTwice, ARowThatMovesOnceIsTheSame) {
  add("text/flat/simd", {1.11}, {1});
  add("text/walk/simd", {0.97}, {1});
  EXPECT_TRUE(look().at(0).ends_with("cleared 2 of 2."));
  EXPECT_EQ(verdict(0), Verdict::same);
  EXPECT_EQ(verdict(1), Verdict::same);
  showVerdicts(page, all, builds, /*listsEveryRow=*/false);
  showConclusions(page, all, builds);
  EXPECT_FALSE(shows("simd")) << out.str();
}

TEST_F(MeasuredTwice, ARowThatMovesTwiceKeepsItsVerdictAndShowsTheSecondRatio) {
  add("total/flat/dp", {1.2}, {1.05});
  add("total/walk/dp", {0.85}, {0.95});
  EXPECT_TRUE(look().at(0).ends_with("cleared 0 of 2."));
  EXPECT_EQ(verdict(0), Verdict::slower);
  EXPECT_EQ(verdict(1), Verdict::faster);
  showConclusions(page, all, builds);
  EXPECT_TRUE(shows("0.950 of the time on walk, and 1.05 times as long on flat")) << out.str();
}

TEST_F(MeasuredTwice, OnlyARowThatNoiseCouldHaveMovedIsMeasuredAgain) {
  add("far slower", {1.26}, {1});
  add("slower", {1.24}, {1});
  add("same", {1}, {2});
  add("faster", {0.81}, {1});
  add("far faster", {0.79}, {1});
  look();
  EXPECT_EQ(measuredAgain, (Words{"slower", "faster"}));
  EXPECT_EQ(verdict(0), Verdict::slower);
  EXPECT_EQ(verdict(2), Verdict::same);
}

TEST_F(MeasuredTwice, ARowIsFarOnlyIfItsWholeIntervalIs) {
  add("a", {3}, {1});
  all.back().seconds[0] = 1.1e-6;
  look();
  EXPECT_EQ(verdict(), Verdict::same);
}

TEST_F(MeasuredTwice, NothingIsMeasuredOrSaidIfNoRowMoved) {
  add("a", {1}, {2});
  EXPECT_EQ(look(10), Words{});
  EXPECT_EQ(measuredAgain, Words{});
}

TEST_F(MeasuredTwice, AGateFailsOnlyOnARowThatFailsAgain) {
  add("once", {1.15}, {1.02});
  add("twice", {1.15}, {1.15});
  look(10);
  EXPECT_FALSE(passesGate(page, all, builds, 10));
  EXPECT_TRUE(shows("twice"));
  EXPECT_FALSE(shows("once"));
}

TEST_F(MeasuredTwice, AGatesFailureIsFarOnlyIfItIsFarPastTheMargin) {
  add("far past", {1.9}, {1});
  add("just past", {1.55}, {1});
  add("within", {1.45}, {1});
  look(50);
  EXPECT_EQ(measuredAgain, Words{"just past"});
}

TEST_F(MeasuredTwice, AGateWithNoMarginConfirmsWhatIsTooSmallForAVerdict) {
  add("a", {1.005}, {1});
  look(0);
  EXPECT_TRUE(passesGate(page, all, builds, 0));
}

// Otherwise that build would have a second chance to move by luck.
TEST_F(MeasuredTwice, ABuildInWhichTheRowDidNotMoveKeepsItsFirstMeasurement) {
  add("a", {1, 1.1}, {1.1, 1});
  look();
  EXPECT_EQ(verdict(0, 1), Verdict::same);
  EXPECT_EQ(verdict(0, 2), Verdict::same);
}

// A place compares rivals in the same rounds, and they were not all measured again.
TEST_F(MeasuredTwice, TheRankingsKeepTheFirstMeasurement) {
  add("a", {1.1}, {1});
  const Samples first = all.back().seconds;
  look();
  EXPECT_EQ(all.back().seconds, first);
}

}  // namespace
}  // namespace trading::bench
