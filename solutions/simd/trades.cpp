// The trades: the days on which "a share is held" changes. They alternate buy, sell, so their
// (day, price) pairs in a row are an array of Trade. docs/solvers.md works the carry trick bit by
// bit.
#include <cstdint>
#include <utility>

#include "simd/alignment.hpp"
#include "simd/few_days.hpp"
#include "simd/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/trades.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "simd/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {

// Which of 64 days are a buy or a sell, a bit each. Moves `held` on past them.
//
// A share is bought by a rise, kept by a flat day and sold by a fall. An adder treats its carry
// the same way: 1+1 makes one, 0+1 passes one on, 0+0 drops it. So one addition runs all 64 days.
HWY_INLINE std::uint64_t tradingDays(const Price* prices, std::uint64_t& held) {
  std::uint64_t up = 0;
  std::uint64_t flat = 0;
  HWY_UNROLL(16)
  for (std::size_t day = 0; day < 64; day += lanes()) {
    const auto today = load(prices + day);
    const auto tomorrow = load(prices + day + 1);
    up |= bitsOf(hn::Gt(tomorrow, today)) << day;
    flat |= bitsOf(hn::Eq(tomorrow, today)) << day;
  }
  const std::uint64_t notDown = up | flat;
  const std::uint64_t heldBefore = (up + notDown + held) ^ up ^ notDown;  // the carries
  const std::uint64_t heldAfter = up | (notDown & heldBefore);
  held = heldAfter >> 63;
  return heldBefore ^ heldAfter;
}

// Appends the day and price of each of the 64 days whose bit is set, and returns the new end.
HWY_INLINE std::int32_t* storePairs(std::uint64_t chosen, const Price* prices, Day firstDay,
                                    std::int32_t* out) {
  const PriceVector step = hn::Set(PriceTag(), static_cast<Day>(lanes()));
  PriceVector days = hn::Set(PriceTag(), firstDay);
  HWY_UNROLL(16)
  for (std::size_t day = 0; day < 64; day += lanes()) {
    out = storeChosen(chosen >> day & ((1U << lanes()) - 1), days, load(prices + day), out);
    days = hn::Add(days, step);
  }
  return out;
}

// Whether 64 days hold no trade. In cash only a rise could make one, and holding only a fall.
HWY_INLINE bool isQuiet(const Price* prices, std::uint64_t held) {
  const Price* const higher = prices + (1 - held);
  const Price* const lower = prices + held;
  auto moves = hn::Gt(load(higher), load(lower));
  HWY_UNROLL(16)
  for (std::size_t day = lanes(); day < 64; day += lanes()) {
    moves = hn::Or(moves,
                   hn::Gt(hn::LoadU(PriceTag(), higher + day), hn::LoadU(PriceTag(), lower + day)));
  }
  return hn::AllFalse(PriceTag(), moves);
}

// Room: before day d at most d pairs are written. A store there covers at most lanes() more, and
// those days all have a tomorrow, so it ends within days - 1 pairs, which days / 2 trades can hold.
std::int32_t* storeAllPairs(Prices prices, std::int32_t* out) {
  const Day lastDay = static_cast<Day>(prices.size()) - 1;
  std::uint64_t held = 0;
  const auto blockFrom = [&](Day first) HWY_ATTR {
    return lastDay - first >= 64 ? tradingDays(&prices[first], held) : 0;
  };
  Day day = 0;
  while (lastDay - day >= 64) {
    // The comparisons run one block ahead, so that the stores need not wait for them.
    for (std::uint64_t next = blockFrom(day); next != 0; day += 64) {
      out = storePairs(std::exchange(next, blockFrom(day + 64)), &prices[day], day, out);
    }
    if (lastDay - day < 64) break;
    // That block was quiet, and so may the next ones be. Go on from its last cache line boundary.
    day += 49 + static_cast<Day>(daysBeforeAlignment(prices.subspan(day + 49)));
    while (lastDay - day >= 64 && isQuiet(&prices[day], held)) day += 64;
  }
  return storeLastPairs(prices, day, held != 0, out);
}

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace trading {

HWY_EXPORT(storeAllPairs);

std::size_t simdTrades(Prices prices, std::span<Trade> out) {
  static_assert(sizeof(Trade) == 4 * sizeof(std::int32_t));
  auto* const pairs = reinterpret_cast<std::int32_t*>(out.data());
  // With no block to work on, choosing an instruction set is not worth its time.
  const std::int32_t* const end = prices.size() <= 64
                                      ? storeLastPairs(prices, 0, false, pairs)
                                      : HWY_DYNAMIC_DISPATCH(storeAllPairs)(prices, pairs);
  return static_cast<std::size_t>(end - pairs) / 4;
}

}  // namespace trading
#endif
