// The mistakes that people make with memory. Watched must stop each one, and say what it is.
#include "tests/support/watched.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <stdexcept>

#include <trading/solver.hpp>

#include "tests/support/oracle.hpp"
#include "tests/support/wrong_solver.hpp"

namespace trading::checks {
namespace {

const Series threeDays{4, 5, 6};
const std::string onThreeDays = ".*\nThe input has 3 days: 4 5 6\n";

// A fault that Watched throws ends the process here just as a crash does.
void exitOnFault(const std::function<void()>& call) try {
  call();
} catch (const std::logic_error& fault) {
  std::cerr << fault.what() << '\n';
  std::_Exit(1);
}

void expectInTotal(const WrongSolver::Total& total, const Series& prices,
                   const std::string& words) {
  const WrongSolver solver(total, {});
  EXPECT_EXIT(exitOnFault([&] { Watched(solver).maxProfit(prices); }), testing::ExitedWithCode(1),
              "mine's maxProfit " + words);
}

void expectInTrades(const WrongSolver::Trades& trades, const Series& prices,
                    const std::string& words) {
  const WrongSolver solver({}, trades);
  EXPECT_EXIT(exitOnFault([&] { Watched(solver).findTrades(prices); }), testing::ExitedWithCode(1),
              "mine's findTrades " + words);
}

// `mistake` takes the prices, and returns 0 if it is not stopped.
void expectInBoth(const WrongSolver::Total& mistake, const Series& prices,
                  const std::string& words) {
  expectInTotal(mistake, prices, words);
  expectInTrades([&](Prices given, auto) { return mistake(given); }, prices, words);
}

// These go by pointer, or the standard library's own checks would stop them first.
WrongSolver::Total readsDay(std::ptrdiff_t day) {
  return
      [=](Prices prices) { return *static_cast<const volatile Price*>(prices.data() + day) * 0; };
}

WrongSolver::Trades writesTrade(std::ptrdiff_t place) {
  return [=](Prices, std::span<Trade> out) {
    *(out.data() + place) = {};
    return 0;
  };
}

TEST(WatchedDeathTest, AReadPastTheLastDay) {
  expectInBoth(readsDay(3), threeDays, "reads prices.3., but the last index is 2" + onThreeDays);
  expectInBoth(readsDay(0), {}, "reads prices.0., but there are no days.*has 0 days");
  expectInBoth(readsDay(5000), threeDays, "reads prices.5000.");
  expectInBoth(readsDay(1024), Series(1024), "reads prices.1024..*has 1024 days:\n  0 0");
}

TEST(WatchedDeathTest, AReadBeforeDayZero) {
  expectInBoth(readsDay(-1), threeDays, "reads prices.-1., but the first index is 0" + onThreeDays);
  expectInBoth(readsDay(-1), {}, "reads prices.-1.");
}

TEST(WatchedDeathTest, AWriteOutsideTheBuffer) {
  expectInTrades(writesTrade(1), threeDays, "uses out.1., but the last index is 0" + onThreeDays);
  expectInTrades(writesTrade(-1), threeDays, "uses out.-1., but the first index" + onThreeDays);
  expectInTrades(writesTrade(0), {4}, "uses out.0., but there are no places.*has 1 day: 4");
}

TEST(WatchedDeathTest, RelyingOnABufferOfZeros) {
  const std::string words =
      "gives other trades if `out` is not zeroed" + onThreeDays + "With zeros.*With junk";
  const auto expectOfField = [&](void (*set)(Price& field, Price price)) {
    const auto trades = [=](Prices prices, std::span<Trade> out) {
      out[0] = {0, prices[0], 2, out[0].sellPrice};
      set(out[0].sellPrice, prices[2]);
      return 1;
    };
    expectInTrades(trades, threeDays, words);
  };
  expectOfField([](Price& field, Price price) { field += price; });
  expectOfField([](Price& field, Price price) { field = std::max(field, price); });
  expectOfField([](Price& field, Price price) { field = field >= 0 ? price : 0; });
  expectOfField([](Price&, Price) {});

  const auto usesAsAnIndex = [](Prices prices, std::span<Trade> out) {
    return readsDay(out[0].buyDay == 0 ? 0 : 3)(prices);
  };
  expectInTrades(usesAsAnIndex, threeDays, "reads prices.3..*only if `out` is not zeroed");
}

TEST(WatchedDeathTest, AMistakeThatNeedsRoomToSpare) {
  const auto findsNothingWith = [](std::size_t fewestSlots, std::size_t mostSlots) {
    return [=](Prices, std::span<Trade> out) {
      out[0] = {0, 4, 2, 6};
      return out.size() >= fewestSlots && out.size() <= mostSlots ? 0 : 1;
    };
  };
  const std::string words = "gives other trades if `out` has room to spare" + onThreeDays;
  expectInTrades(findsNothingWith(2, 2), threeDays, words + "With no room.*room for 1 more");
  expectInTrades(findsNothingWith(70'000, SIZE_MAX), threeDays, words);

  const auto wantsTwoSpareSlots = [](Prices prices, std::span<Trade> out) {
    return writesTrade(out.size() > 1 ? 2 : 0)(prices, out);
  };
  expectInTrades(wantsTwoSpareSlots, threeDays, "uses out.2..*only if `out` has room to spare");
}

// The volatile variables keep the compiler from making a loop of it.
Profit recurse(Prices prices) {
  volatile bool goesOn = true;
  volatile Profit profit = goesOn ? recurse(prices) : 0;
  return profit;
}

TEST(WatchedDeathTest, ARecursionWithNoBaseCase) {
  const auto recurseOnALimitedStack = [](Prices prices) {
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = std::min<rlim_t>(stack.rlim_cur, 8 << 20);  // the user's may have no limit
    setrlimit(RLIMIT_STACK, &stack);
    return recurse(prices);
  };
  expectInBoth(recurseOnALimitedStack, threeDays,
               "runs out of stack. Look for a recursion" + onThreeDays);
}

TEST(WatchedDeathTest, AStaticThatIsNotReset) {
  const auto countsItsCalls = [](Prices) {
    static Profit calls = 0;
    return calls++;
  };
  expectInTotal(countsItsCalls, threeDays,
                "gives different results for the same prices at the same address" + onThreeDays +
                    "At first: expected 2, got 0\nLater: expected 2, got 2");
  const auto findsItsTradeOnce = [](Prices, std::span<Trade> out) {
    static int calls = 0;
    out[0] = {0, 4, 2, 6};
    return calls++ == 0 ? 1 : 0;
  };
  expectInTrades(
      findsItsTradeOnce, threeDays,
      "gives different results for the same prices at the same address" + onThreeDays +
          "At first: the trades are right\nLater: .*SELL 2 6 PROFIT 2\n  got:\n    none");
}

TEST(WatchedDeathTest, AResultThatDependsOnTheAlignment) {
  const auto isAligned = [](Prices prices) {
    return reinterpret_cast<std::uintptr_t>(prices.data()) % 64 == 0 ? 1 : 0;
  };
  expectInBoth(isAligned, threeDays,
               "gives different results for the same prices at two addresses" + onThreeDays +
                   "At the end of a page: .*At the start of a page: ");
}

TEST(WatchedDeathTest, ALoopThatDoesNotMoveOn) {
  const auto staysOnDayZero = [](Prices prices) {
    const volatile std::size_t day = 0;
    while (day < prices.size()) continue;
    return 0;
  };
  expectInTotal(staysOnDayZero, threeDays, "does not end" + onThreeDays);
}

TEST(WatchedDeathTest, TimeThatRunsOutAfterTheCallIsNoFault) {
  const auto outlastsTheTimer = [] {
    Watched(defaultSolver()).maxProfit(threeDays);
    std::raise(SIGVTALRM);
    std::_Exit(0);
  };
  EXPECT_EXIT(outlastsTheTimer(), testing::ExitedWithCode(0), "");
}

TEST(WatchedDeathTest, ACountThatIsLargerThanTheBuffer) {
#ifdef _GLIBCXX_ASSERTIONS
  const std::string words = "aborts" + onThreeDays;  // std::span's own check comes first
#else
  const std::string words = "returns a count that is larger" + onThreeDays + "Expected 1, got 2";
#endif
  expectInTrades([](Prices, auto out) { return out.size() + 1; }, threeDays, words);
}

TEST(WatchedDeathTest, AChangeToThePrices) {
  expectInBoth([](Prices prices) { return const_cast<Price&>(prices[0]) = 0; }, threeDays,
               "changes its prices" + onThreeDays);
}

TEST(WatchedDeathTest, AnExceptionOrAnAbort) {
  expectInBoth([](Prices) -> Profit { throw std::out_of_range("at"); }, threeDays,
               "throws: at" + onThreeDays);
  expectInBoth([](Prices) -> Profit { std::abort(); }, threeDays, "aborts" + onThreeDays);
}

}  // namespace
}  // namespace trading::checks
