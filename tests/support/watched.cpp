#include "tests/support/watched.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "tests/support/failure.hpp"
#include "tests/support/fenced.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/watchdog.hpp"

namespace trading::checks {
namespace {

[[noreturn]] void fail(const std::string& function, const std::string& fault, Prices prices,
                       const std::string& results = "") {
  throw std::logic_error(function + " " + fault + "\n" + inputInWords(prices) + "\n" + results);
}

// Mapping memory takes longer than most calls do, so it is kept for the next one.
template <class T>
std::span<T> nextToFence(std::size_t count, Fence fence) {
  static std::optional<Fenced<T>> before;
  static std::optional<Fenced<T>> after;
  std::optional<Fenced<T>>& kept = fence == Fence::before ? before : after;
  if (!kept || kept->span().size() < count) kept.emplace(count, fence);
  return fence == Fence::before ? kept->span().first(count) : kept->span().last(count);
}

// Calls `solve` on a copy of the call's prices that touches the fence.
auto callFenced(Call call, Fence fence, const auto& solve) {
  const Prices original = *call.prices;
  const std::span<Price> copy = nextToFence<Price>(original.size(), fence);
  std::ranges::copy(original, copy.begin());
  call.prices = copy;

  const std::string function(call.name);
  decltype(solve(copy)) result;
  try {
    const Watchdog watchdog(call);
    result = solve(copy);
  } catch (const std::exception& error) {
    fail(function, std::string("throws: ") + error.what(), original);
  }
  if (!std::ranges::equal(copy, original)) fail(function, "changes its prices.", original);
  return result;
}

// How the solver's buffer is prepared.
struct Buffer {
  Fence fence = Fence::after;
  Price filling = 0;  // of each field
  std::size_t spareSlots = 0;
};

const char* adviceOn(Buffer buffer) {
  if (buffer.spareSlots > 0)
    return "It does that only if `out` has room to spare, and it may have.\n";
  if (buffer.filling != 0)
    return "It does that only if `out` is not zeroed first, and it need not be.\n";
  return "";
}

Plan tradesOf(const Solver& solver, const std::string& function, Prices prices, Buffer prepared) {
  const auto [fence, filling, spareSlots] = prepared;
  const std::size_t needed = maxTradeCount(prices.size());
  const std::span<Trade> buffer = nextToFence<Trade>(needed + spareSlots, fence);
  // Filling all of a large buffer would take far longer than the call.
  std::ranges::fill(buffer.first(std::min(buffer.size(), needed + 1)),
                    Trade{filling, filling, filling, filling});
  const char* const advice = adviceOn(prepared);
  const std::span<Trade> trades =
      callFenced({function, prices, buffer, advice}, fence,
                 [&](Prices copy) { return solver.findTrades(copy, buffer); });
  if (trades.size() > buffer.size()) {
    fail(function, "returns a count that is larger than its buffer.", prices,
         "Expected " + std::to_string(bestPlanByPieces(prices).size()) + ", got " +
             std::to_string(trades.size()) + "\n");
  }
  return {trades.begin(), trades.end()};
}

// The result of `solveAt`, which must be the same at either fence.
auto atBothFences(const std::string& function, Prices prices, const auto& solveAt) {
  auto first = solveAt(Fence::after);
  const auto moved = solveAt(Fence::before);
  if (moved == first) return first;

  // A third call tells whether the move made the difference.
  if (const auto again = solveAt(Fence::after); again != first) {
    fail(function, "gives different results for the same prices at the same address.", prices,
         "At first: " + besideExpected(prices, first) + "Later: " + besideExpected(prices, again));
  }
  fail(function, "gives different results for the same prices at two addresses.", prices,
       "At the end of a page: " + besideExpected(prices, first) +
           "At the start of a page: " + besideExpected(prices, moved));
}

}  // namespace

Profit Watched::doMaxProfit(Prices prices) const {
  const std::string function = std::string(name()) + "'s maxProfit";
  const auto solve = [&](Prices copy) { return inner_.maxProfit(copy); };
  return atBothFences(function, prices,
                      [&](Fence fence) { return callFenced({function, prices}, fence, solve); });
}

std::size_t Watched::doFindTrades(Prices prices, std::span<Trade> out) const {
  const std::string function = std::string(name()) + "'s findTrades";
  const auto tradesIn = [&](Buffer buffer) { return tradesOf(inner_, function, prices, buffer); };
  const Plan plan = atBothFences(function, prices, [&](Fence fence) { return tradesIn({fence}); });

  // Of both signs, or a comparison with the junk could come out as it does with zero.
  constexpr Price junk = 123'456'789;
  for (const Price filling : {junk, -junk}) {
    const Plan overJunk = tradesIn({.filling = filling});
    if (overJunk == plan) continue;
    fail(function, "gives other trades if `out` is not zeroed first, and it need not be.", prices,
         "With zeros: " + besideExpected(prices, plan) +
             "With junk: " + besideExpected(prices, overJunk));
  }

  // A branch-free path may want one spare slot, and a caller may keep one buffer for any series.
  const std::size_t manySlots = 2 * prices.size() + 100'000;
  for (const std::size_t spareSlots : {std::size_t{1}, manySlots}) {
    const Plan withRoom = tradesIn({.filling = junk, .spareSlots = spareSlots});
    if (withRoom == plan) continue;
    fail(function, "gives other trades if `out` has room to spare, and it may have.", prices,
         "With no room: " + besideExpected(prices, plan) + "With room for " +
             std::to_string(spareSlots) + " more: " + besideExpected(prices, withRoom));
  }
  std::ranges::copy(plan, out.begin());
  return plan.size();
}

}  // namespace trading::checks
