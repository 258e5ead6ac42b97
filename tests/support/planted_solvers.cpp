// Runs the solvers' tests on solvers that are wrong. planted_solvers.sh reads what they then say.
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <tuple>
#include <utility>

#include "tests/support/cross_check.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/price_ranges.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/wrong_solver.hpp"

namespace trading::checks {
namespace {

Profit rightTotal(Prices prices) { return defaultSolver().maxProfit(prices); }

std::size_t rightTrades(Prices prices, std::span<Trade> out) {
  return defaultSolver().findTrades(prices, out).size();
}

// A solver that gives 777, and no trade, where `isWrongOn` says so.
const Solver* wrongWhere(bool (*isWrongOn)(Prices), const std::string& name = "mine") {
  return new WrongSolver(
      [=](Prices prices) { return isWrongOn(prices) ? 777 : rightTotal(prices); },
      [=](Prices prices, std::span<Trade> out) {
        return isWrongOn(prices) ? 0 : rightTrades(prices, out);
      },
      name);
}

// Larger than any that two of the laws start from, so only their changed series can have it.
bool hasALargePrice(Prices prices) {
  return std::ranges::any_of(prices, [](Price price) { return price > kataRange.high; });
}
bool hasATie(Prices prices) { return std::ranges::adjacent_find(prices) != prices.end(); }
bool endsLower(Prices prices) { return !prices.empty() && prices.back() < prices.front(); }
bool isLong(Prices prices) { return prices.size() > 200; }

using Property = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(LargePrice, Property, testing::Values(wrongWhere(hasALargePrice)));
INSTANTIATE_TEST_SUITE_P(Tie, Property, testing::Values(wrongWhere(hasATie)));
INSTANTIATE_TEST_SUITE_P(EndsLower, Property, testing::Values(wrongWhere(endsLower)));
INSTANTIATE_TEST_SUITE_P(Long, Property, testing::Values(wrongWhere(isLong)));

// Two of them outvote the right one, and the third is wrong on other series.
TEST(CrossCheck, OfThreeWrongSolvers) {
  expectAgreement({wrongWhere(hasATie, "first"), wrongWhere(hasATie, "second"), &defaultSolver(),
                   wrongWhere(hasALargePrice, "third")});
}

// The rest have a fast path for some prices or lengths, and are wrong only there.

bool isWithin(Prices prices, Price low, Price high) {
  return std::ranges::all_of(prices, [=](Price price) { return low <= price && price <= high; });
}

// A float holds any of the kata's prices, but not every total past 2^24.
Profit addsInAFloat(Prices prices) {
  if (prices.size() > kataDays || !isWithin(prices, 0, 10'000)) return rightTotal(prices);
  float total = 0;
  for (std::size_t day = 1; day < prices.size(); ++day) {
    total += static_cast<float>(std::max(0, prices[day] - prices[day - 1]));
  }
  return static_cast<Profit>(total);
}

// The guard admits 256, which a byte does not hold.
Profit packsIntoBytes(Prices prices) {
  if (prices.size() < 64 || !isWithin(prices, 0, 256)) return rightTotal(prices);
  const std::vector<std::uint8_t> bytes(prices.begin(), prices.end());
  return rightTotal(Series(bytes.begin(), bytes.end()));
}

// The first half is taken to end in cash if its last night is flat, though a share may be held.
std::size_t splitsInHalves(Prices prices, std::span<Trade> out) {
  constexpr Day middle = 15'000;
  if (prices.size() < kataDays || prices[middle - 1] != prices[middle]) {
    return rightTrades(prices, out);
  }
  const std::size_t early = rightTrades(prices.first(middle), out);
  const std::size_t late = rightTrades(prices.subspan(middle), out.subspan(early));
  for (Trade& trade : out.subspan(early, late)) {
    trade.buyDay += middle;
    trade.sellDay += middle;
  }
  return early + late;
}

// The days of a long series are counted in 16 bits, but the guard admits one day too many.
std::size_t countsDaysIn16Bits(Prices prices, std::span<Trade> out) {
  const std::size_t count = rightTrades(prices, out);
  if (prices.size() > 65'537) return count;
  for (Trade& trade : out.first(count)) trade.sellDay = static_cast<std::uint16_t>(trade.sellDay);
  return count;
}

// A series that rises all the way earns its last price less its first, but the guard stops one day
// short.
Profit overlooksTheLastDay(Prices prices) {
  if (prices.size() < 64) return rightTotal(prices);
  const Prices seen = prices.first(prices.size() - 1);
  const bool rises = std::ranges::adjacent_find(seen, std::greater_equal{}) == seen.end();
  return rises ? Profit{prices.back()} - prices.front() : rightTotal(prices);
}

// The prices are packed in 16 bits if they fit, but the guard leaves out one lane in 32.
Profit overlooksALane(Prices prices) {
  if (prices.size() < 100) return rightTotal(prices);
  const std::vector<std::int16_t> packed(prices.begin(), prices.end());
  for (std::size_t day = 0; day < prices.size(); ++day) {
    if (day % 32 != 21 && packed[day] != prices[day]) return rightTotal(prices);
  }
  return rightTotal(Series(packed.begin(), packed.end()));
}

// A share that has been held through 5,000 flat days is forgotten if the price then goes on rising.
Profit forgetsAShareOnALongFlat(Prices prices) {
  constexpr std::size_t flatDays = 5000;
  if (prices.size() < flatDays + 100) return rightTotal(prices);
  const Prices flat = prices.subspan(1, flatDays);
  const bool isFlat = std::ranges::count(flat, flat[0]) == flatDays;
  const bool risesOn = prices.end()[-50] > prices.end()[-51] && prices.end()[-51] > flat[0];
  return rightTotal(isFlat && risesOn ? prices.subspan(1) : prices);
}

// The last total is given again for the same array, unless its first or last price has changed.
Profit remembersItsLastTotal(Prices prices) {
  static std::tuple<const Price*, std::size_t, Price, Price> lastCall;
  static Profit lastTotal = 0;
  if (prices.empty()) return 0;
  const std::tuple call(prices.data(), prices.size(), prices.front(), prices.back());
  if (std::exchange(lastCall, call) != call) lastTotal = rightTotal(prices);
  return lastTotal;
}

// The sum is atomic only so that this test has no undefined behaviour.
Profit keepsItsSumInAStatic(Prices prices) {
  if (prices.size() < kataDays) return rightTotal(prices);
  static std::atomic<Profit> total;
  total = 0;
  for (std::size_t day = 1; day < prices.size(); ++day) {
    total += std::max<Profit>(0, Profit{prices[day]} - prices[day - 1]);
  }
  return total;
}

const Solver* withTotal(WrongSolver::Total total) { return new WrongSolver(total, rightTrades); }
const Solver* withTrades(WrongSolver::Trades trades) { return new WrongSolver(rightTotal, trades); }

using HardCases = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Float, HardCases, testing::Values(withTotal(addsInAFloat)));
INSTANTIATE_TEST_SUITE_P(Bytes, HardCases, testing::Values(withTotal(packsIntoBytes)));
INSTANTIATE_TEST_SUITE_P(Halves, HardCases, testing::Values(withTrades(splitsInHalves)));
INSTANTIATE_TEST_SUITE_P(ShortDays, HardCases, testing::Values(withTrades(countsDaysIn16Bits)));
INSTANTIATE_TEST_SUITE_P(LastDay, HardCases, testing::Values(withTotal(overlooksTheLastDay)));
INSTANTIATE_TEST_SUITE_P(Lane, HardCases, testing::Values(withTotal(overlooksALane)));
INSTANTIATE_TEST_SUITE_P(LongFlat, HardCases, testing::Values(withTotal(forgetsAShareOnALongFlat)));

using Refill = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Memory, Refill, testing::Values(withTotal(remembersItsLastTotal)));

using Threads = testing::TestWithParam<const Solver*>;
INSTANTIATE_TEST_SUITE_P(Static, Threads, testing::Values(withTotal(keepsItsSumInAStatic)));

}  // namespace
}  // namespace trading::checks
