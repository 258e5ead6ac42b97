// A row is checked before it is timed.
#include <gtest/gtest.h>

#include <array>

#include "bench/compare/comparison.hpp"
#include "bench/compare/tables.hpp"
#include "tests/support/watchdog.hpp"

namespace trading::bench {
namespace {

// Wrong on just the last series of the pool.
class Cheat final : public Solver {
 public:
  Cheat() : Solver("cheat", "skips the work now and then") {}

 private:
  bool skips(Prices prices) const { return prices[0] == last_[0]; }

  Profit doMaxProfit(Prices prices) const override {
    return skips(prices) ? 0 : defaultSolver().maxProfit(prices);
  }
  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override {
    return skips(prices) ? 0 : defaultSolver().findTrades(prices, out).size();
  }

  std::vector<Price> last_ = makeSeries("uniform", 1, poolSize - 1);
};

TEST(Rows, OnlyThoseOfAWrongSolverAreRefused) {
  const Cheat cheat;
  const checks::Watchdog watchdog(defaultSolver().name());
  std::vector<std::string> refusals;
  for (const Row& row : benchmarkRows({.days = 1000}, std::array<const Solver*, 1>{&cheat})) {
    try {
      if (row.input.name == "uniform") verify(row, poolOf(row.input), row.name());
    } catch (const WrongResult& error) {
      refusals.emplace_back(error.what());
    }
  }
  ASSERT_GE(refusals.size(), 2U);
  EXPECT_EQ(refusals[0], "wrong result from total/uniform/cheat");
  EXPECT_EQ(refusals[1], "wrong result from trades/uniform/cheat");
  EXPECT_TRUE(refusals.back().ends_with("/cheat"));
}

TEST(InstructionSets, OneThatBeatsTheChosenOneIsNamed) {
  const auto timed = [](const char* name, double seconds) {
    return Entry{.name = name, .rowName = name, .seconds = Samples(8, seconds)};
  };
  const Comparisons all{
      {"trades", {.name = "flat"}, {timed("dp", 1), timed("simd@A", 2), timed("simd@B", 4)}}};
  EXPECT_EQ(noteOnFasterSets(all, "A"), "");
  EXPECT_EQ(noteOnFasterSets(all, "B"),
            "The chosen instruction set, B, is not the fastest on every row. trades/flat/simd@A "
            "takes 0.50 of its time.");
}

TEST(Pool, TellsAWrongResultOfEachKind) {
  Pool pool({.name = "own", .days = 2, .ownPrices = {1, 3}});
  pool.checking = true;
  const auto accepts = [&](const auto& result) {
    pool.sawWrongResult = false;
    pool.check(result);
    return !pool.sawWrongResult;
  };
  using Lines = std::vector<std::string>;
  EXPECT_TRUE(accepts(Profit{2}));
  EXPECT_FALSE(accepts(Profit{3}));
  EXPECT_TRUE(accepts(std::vector<Trade>{{0, 1, 1, 3}}));
  EXPECT_FALSE(accepts(std::vector<Trade>{{0, 1, 2, 3}}));
  EXPECT_TRUE(accepts(Lines{"BUY 0 1 SELL 1 3 PROFIT 2", "TOTAL PROFIT 2"}));
  EXPECT_FALSE(accepts(Lines{"TOTAL PROFIT 2"}));
  EXPECT_FALSE(accepts(std::string_view("TOTAL PROFIT 2\n")));
}

TEST(Pool, EachLayoutHasItsOwnCopyOfThePricesAndTheBuffer) {
  const Input input{.name = "uniform"};
  Pool& first = poolOf(input, 0);
  Pool& second = poolOf(input, 1);
  first.startAt(0);
  second.startAt(0);
  const Prices prices = first.nextUnprepared();
  const Prices copy = second.nextUnprepared();
  EXPECT_TRUE(std::ranges::equal(prices, copy));
  EXPECT_NE(prices.data(), copy.data());
  EXPECT_NE(first.tradeBuffer().data(), second.tradeBuffer().data());
}

}  // namespace
}  // namespace trading::bench
