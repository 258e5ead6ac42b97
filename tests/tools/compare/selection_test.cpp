// Which of the real benchmarks each call measures.
#include "bench/compare/selection.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "bench/compare/wrong_call.hpp"
#include "tests/tools/compare/real_builds.hpp"

namespace trading::bench {
namespace {

// One row of each kind.
const std::string solver = "total/uniform/dp";
const std::string solverOnAShape = "total/flat/dp";
const std::string decorator = "total/uniform/Validated(simd)";
const std::string decoratorOnAShape = "total/flat/Validated(simd)";
const std::string baseline = "total/uniform/one-line-sum";
const std::string trap = "trap/runner/pool-of-1";
const std::string shorter = "total/300-days/dp";
const std::string extra = "total/6-days/dp";
const std::string size = "total/sizes/dp/300";
const Words kinds{solver,  solverOnAShape, decorator, decoratorOnAShape, baseline, trap,
                  shorter, extra,          size};

// Leaves out the benchmarks that fail, and those that would only make this test slow.
const std::string quick = "-throws|fatal|sleeps|helper|/3000+$";

class Selection : public RealBuilds {
 protected:
  void SetUp() override {
    RealBuilds::SetUp();
    setenv("TRADING_BENCH_DAYS", "1000", 1);
    builds_ = {buildWithUsualBenchmarks()};
  }

  Words chosenBy(const Options& options, Output output = Output::tables) {
    Words names;
    for (const Benchmark& one : chooseBenchmarks(builds_, options, output)) {
      names.push_back(one.name);
    }
    return names;
  }

  Options withOwnPrices(const std::string& filter) {
    const Path file = std::filesystem::temp_directory_path() / "prices";
    plumbing::writeFile(file, plumbing::joined(Words(1000, "5"), "\n"));
    setenv("TRADING_BENCH_PRICES", file.c_str(), 1);
    Options options;
    options.priceFile = file;
    options.filter = filter;
    return options;
  }

 private:
  Builds builds_;
};

// `call` has the words against, gate, counts and full, for the options of those names.
Options optionsFor(const std::string& call, const std::string& filter) {
  const auto says = [&](const char* word) { return call.find(word) != std::string::npos; };
  Options options;
  if (says("against")) options.revision = "HEAD";
  if (says("gate")) options.failIfSlowerPercent = 5;
  options.counts = says("counts");
  options.full = says("full");
  options.filter = filter;
  return options;
}

Words kindsAmong(const Words& names) {
  Words found = kinds;
  std::erase_if(found,
                [&](const std::string& kind) { return std::ranges::count(names, kind) == 0; });
  return found;
}

TEST_F(Selection, FollowsTheRuleInTheDocs) {
  struct Case {
    std::string call;
    std::string filter;
    Words expected;
  };
  const std::string dp = "/dp(/300)?$";
  const Words library{solver, solverOnAShape, decorator, decoratorOnAShape, shorter};
  const Words libraryAndExtras = plumbing::operator+(library, {extra, size});
  for (const auto& [call, filter, expected] : std::vector<Case>{
           {"", quick, {solver, solverOnAShape, decorator, baseline, trap}},
           {"", dp, {solver, solverOnAShape, shorter}},
           {"", "Validated|one-line", {decorator, decoratorOnAShape, baseline}},
           {"full", quick, kinds},
           {"full", dp, {solver, solverOnAShape, shorter, extra, size}},
           {"counts", quick, {solver, decorator}},
           {"counts full", quick, libraryAndExtras},
           {"against", quick, library},
           {"against", dp, {solver, solverOnAShape, shorter, extra, size}},
           {"against", "one-line|trap|" + solver, {solver}},
           {"against full", quick, libraryAndExtras},
           {"against gate", quick, library},
           {"against gate counts", quick, library},
       }) {
    EXPECT_EQ(kindsAmong(chosenBy(optionsFor(call, filter))), expected) << call << " " << filter;
  }
}

TEST_F(Selection, GooglesReportHasEveryShape) {
  EXPECT_EQ(kindsAmong(chosenBy(optionsFor("", quick), Output::googleReport)),
            (Words{solver, solverOnAShape, decorator, decoratorOnAShape, baseline, trap, shorter}));
}

TEST_F(Selection, AFilterWithAMinusSignOnlyTakesRowsAway) {
  for (const char* call : {"", "against", "against gate"}) {
    const Words before = chosenBy(optionsFor(call, quick));
    for (const std::string word : {"peak-valley", "uniform"}) {
      Words expected = before;
      std::erase_if(expected, [&](const auto& name) { return name.find(word) != name.npos; });
      EXPECT_EQ(chosenBy(optionsFor(call, quick + "|" + word)), expected) << call << " " << word;
    }
  }
}

TEST_F(Selection, AComparisonHasEveryFunctionInEachFactorOfTen) {
  const Words names = chosenBy(optionsFor("against", quick));
  EXPECT_EQ(names, chosenBy(optionsFor("against gate", quick)));
  for (const std::string& name : names) {
    if (name.find("/uniform/") == std::string::npos || name.ends_with("NotInValgrind")) continue;
    for (const char* length : {"/30-days/", "/300-days/", "/3000-days/"}) {
      std::string row = name;
      plumbing::replaceAll(row, "/uniform/", length);
      EXPECT_EQ(std::ranges::count(names, row), 1) << row;
    }
  }
}

TEST_F(Selection, AStoppedClockRunsExactlyWhenItsRivalsDo) {
  const Words withItsClock{"total/unlearned/dp", "total/unlearned/stopped-clock"};
  EXPECT_EQ(chosenBy(withOwnPrices("total/unlearned/dp")), withItsClock);
  EXPECT_EQ(chosenBy(withOwnPrices("total/unlearned/dp|trades.*stopped")), withItsClock);
  EXPECT_EQ(chosenBy(withOwnPrices("-stopped")), chosenBy(withOwnPrices("all")));
  EXPECT_EQ(chosenBy(withOwnPrices("total/(repeated|flat)/dp")), Words{"total/repeated/dp"});
  EXPECT_THROW(chosenBy(withOwnPrices("stopped")), WrongCall);
}

}  // namespace
}  // namespace trading::bench
