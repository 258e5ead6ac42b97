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

// The trades that the solver finds if each field of its buffer starts as `filling`.
Plan tradesOf(const Solver& solver, const std::string& function, Prices prices, Fence fence,
              Price filling) {
  const std::span<Trade> buffer = nextToFence<Trade>(maxTradeCount(prices.size()), fence);
  std::ranges::fill(buffer, Trade{filling, filling, filling, filling});
  const char* const advice =
      filling == 0 ? "" : "It does that only if `out` is not zeroed first, and it need not be.\n";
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
  const Plan plan = atBothFences(
      function, prices, [&](Fence fence) { return tradesOf(inner_, function, prices, fence, 0); });
  // Of both signs, or a comparison with the junk could come out as it does with zero.
  for (const Price junk : {123'456'789, -123'456'789}) {
    const Plan overJunk = tradesOf(inner_, function, prices, Fence::after, junk);
    if (overJunk == plan) continue;
    fail(function, "gives other trades if `out` is not zeroed first, and it need not be.", prices,
         "With zeros: " + besideExpected(prices, plan) +
             "With junk: " + besideExpected(prices, overJunk));
  }
  std::ranges::copy(plan, out.begin());
  return plan.size();
}

}  // namespace trading::checks
