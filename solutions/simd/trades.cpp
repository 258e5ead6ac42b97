// The trades are the days on which "a share is held" changes. Those days alternate buy, sell, so
// their (day, price) pairs, written one after another, are the bytes of an array of Trade.
#include <cstdint>

#include "simd/alignment.hpp"
#include "simd/few_days.hpp"
#include "simd/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/trades.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "simd/lanes.hpp"
#include "simd/mask_bits.hpp"
#include "simd/store_chosen.hpp"

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {

// For one vector of days: on which the price goes up overnight, and on which it stays.
HWY_INLINE void compare(const Price* prices, PriceMask& up, PriceMask& flat) {
  const PriceVector today = load(prices);
  const PriceVector tomorrow = load(prices + 1);
  up = hn::Gt(tomorrow, today);
  flat = hn::Eq(tomorrow, today);
}

// Which days of a block are a buy or a sale, a bit each.
// Precondition: every day of the block has a tomorrow.
// Invariant: `held` is 1 if a share is held on the way into the next block, and otherwise 0.
//
// A share is bought by a rise, kept by a flat day and sold by a fall. An adder treats its carry
// the same way: 1+1 makes one, 0+1 passes one on, 0+0 drops it. So one addition runs all 64 days.
// With day 0 on the left (docs/solvers.md works a longer example):
//
//   price        5 2 2 4 4 3
//   up           0 0 1 0 0
//   notDown      0 1 1 1 0
//   heldBefore   0 0 0 1 1     the carries of up + notDown
//   heldAfter    0 0 1 1 0     these two differ on days 2 and 4: the buy and the sale
HWY_INLINE std::uint64_t tradingDays(const Price* prices, std::uint64_t& held) {
  std::uint64_t up = 0;
  std::uint64_t flat = 0;
  // Four vectors at a time, under names of their own: SVE allows no array of masks.
  UNROLL_BLOCK
  for (std::size_t day = 0; day < blockDays; day += 4 * lanes()) {
    PriceMask up0, up1, up2, up3, flat0, flat1, flat2, flat3;
    compare(prices + day, up0, flat0);
    compare(prices + day + lanes(), up1, flat1);
    compare(prices + day + 2 * lanes(), up2, flat2);
    compare(prices + day + 3 * lanes(), up3, flat3);
    up |= bitsOf(up0, up1, up2, up3) << day;
    flat |= bitsOf(flat0, flat1, flat2, flat3) << day;
  }
  const std::uint64_t notDown = up | flat;
  const std::uint64_t heldBefore = (up + notDown + held) ^ up ^ notDown;
  const std::uint64_t heldAfter = up | (notDown & heldBefore);
  held = heldAfter >> (blockDays - 1);
  return heldBefore ^ heldAfter;
}

// Appends the day and price of each day of a block whose bit is set, and returns the new end.
HWY_INLINE std::uint8_t* storePairs(std::uint64_t chosen, const Price* prices, Day firstDay,
                                    std::uint8_t* out) {
  const std::uint64_t bitsOfOneVector = (1U << lanes()) - 1;
  const PriceVector step = hn::Set(PriceTag(), static_cast<Day>(lanes()));
  PriceVector days = hn::Set(PriceTag(), firstDay);
  UNROLL_BLOCK
  for (std::size_t day = 0; day < blockDays; day += lanes()) {
    out = storeChosen((chosen >> day) & bitsOfOneVector, days, load(prices + day), out);
    days = hn::Add(days, step);
  }
  return out;
}

// Whether a block holds no trade. In cash only a rise could make one, and while holding only a
// fall, so one comparison is enough. Precondition: every day of the block has a tomorrow.
HWY_INLINE bool isQuiet(const Price* prices, std::uint64_t held) {
  const Price* const higher = prices + (1 - held);  // tomorrow in cash, today while holding
  const Price* const lower = prices + held;
  auto moves = hn::Gt(load(higher), load(lower));
  UNROLL_BLOCK
  for (std::size_t day = lanes(); day < blockDays; day += lanes()) {
    const auto higherPrices = hn::LoadU(PriceTag(), higher + day);
    moves = hn::Or(moves, hn::Gt(higherPrices, hn::LoadU(PriceTag(), lower + day)));
  }
  return hn::AllFalse(PriceTag(), moves);
}

// Precondition: `out` has room for days / 2 trades, which is at least days - 1 pairs.
// Invariant: the pairs of the days before `day` are written.
//
// The junk that storeChosen writes past its end also fits. At most d pairs come before day d, and
// a store there covers lanes() more, for days that all have a tomorrow: days - 1 pairs at most.
std::uint8_t* storeAllPairs(Prices prices, std::uint8_t* out) {
  // So many days into a block lies the first day that may be its last cache line boundary.
  constexpr Day lastLineOfBlock = blockDays - mostLanes + 1;
  const Day lastBlockStart = static_cast<Day>(prices.size()) - 1 - blockDays;
  std::uint64_t held = 0;
  Day day = 0;
  while (day <= lastBlockStart) {
    std::uint64_t trading = tradingDays(&prices[day], held);
    while (trading != 0) {
      // The comparisons run one block ahead, so that the stores need not wait for them.
      const Day nextBlock = day + blockDays;
      const std::uint64_t nextTrading =
          nextBlock <= lastBlockStart ? tradingDays(&prices[nextBlock], held) : 0;
      out = storePairs(trading, &prices[day], day, out);
      trading = nextTrading;
      day = nextBlock;
    }
    if (day > lastBlockStart) break;

    // That block was quiet, and so may the next ones be. They are read from a cache line boundary.
    day += lastLineOfBlock;
    day += static_cast<Day>(daysBeforeAlignment(prices.subspan(day)));
    while (day <= lastBlockStart && isQuiet(&prices[day], held)) day += blockDays;
  }
  return storeOneByOne(prices, day, held != 0, out);
}

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace trading {

HWY_EXPORT(storeAllPairs);

std::size_t simdTrades(Prices prices, std::span<Trade> out) {
  auto* const bytes = reinterpret_cast<std::uint8_t*>(out.data());
  // With no block to work on, choosing an instruction set is not worth its time.
  const std::uint8_t* const end = prices.size() <= blockDays
                                      ? storeOneByOne(prices, 0, false, bytes)
                                      : HWY_DYNAMIC_DISPATCH(storeAllPairs)(prices, bytes);
  return static_cast<std::size_t>(end - bytes) / sizeof(Trade);
}

}  // namespace trading
#endif
