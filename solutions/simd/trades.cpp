// carry.cpp in vectors; read that first. The trades are the days on which "a share is held"
// changes. Those days alternate buy, sell, so their (day, price) pairs, written one after another,
// are the bytes of an array of Trade.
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

// Which days of a block are a buy or a sale, a bit each. This is blockAt of carry.cpp.
// Precondition: every day of the block has a tomorrow.
// Invariant: `held` is 1 if a share is held on the way into the next block, and otherwise 0.
HWY_INLINE std::uint64_t tradingDays(const Price* prices, std::uint64_t& held) {
  std::uint64_t up = 0;
  std::uint64_t flat = 0;
  UNROLL_BLOCK
  for (std::size_t day = 0; day < blockDays; day += 4 * lanes) {
    PriceMask ups[4];
    PriceMask flats[4];
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < 4; ++i) {
      const PriceVector today = load(prices + day + i * lanes);
      const PriceVector tomorrow = load(prices + day + i * lanes + 1);
      ups[i] = hn::Gt(tomorrow, today);
      flats[i] = hn::Eq(tomorrow, today);
    }
    up |= bitsOf(ups[0], ups[1], ups[2], ups[3]) << day;
    flat |= bitsOf(flats[0], flats[1], flats[2], flats[3]) << day;
  }
  const std::uint64_t notDown = up | flat;
  const std::uint64_t sum = up + notDown + held;
  const std::uint64_t heldBefore = sum ^ up ^ notDown;
  const std::uint64_t heldAfter = up | (notDown & heldBefore);
  held = heldAfter >> (blockDays - 1);
  return heldBefore ^ heldAfter;
}

// Appends the day and price of each day of a block whose bit is set, and returns the new end.
HWY_INLINE std::uint8_t* storePairs(std::uint64_t chosen, const Price* prices, Day firstDay,
                                    std::uint8_t* out) {
  const std::uint64_t bitsOfOneVector = (1U << lanes) - 1;
  const PriceVector step = hn::Set(PriceTag(), static_cast<Day>(lanes));
  PriceVector days = hn::Set(PriceTag(), firstDay);
  UNROLL_BLOCK
  for (std::size_t day = 0; day < blockDays; day += lanes) {
    out = storeChosen((chosen >> day) & bitsOfOneVector, days, load(prices + day), out);
    days = hn::Add(days, step);
  }
  return out;
}

// Whether none of a block of `these` prices is above the one in the same place of `those`.
HWY_INLINE bool isNeverAbove(const Price* these, const Price* those) {
  auto above = hn::Gt(load(these), load(those));
  UNROLL_BLOCK
  for (std::size_t day = lanes; day < blockDays; day += lanes) {
    const auto thesePrices = hn::LoadU(PriceTag(), these + day);
    above = hn::Or(above, hn::Gt(thesePrices, hn::LoadU(PriceTag(), those + day)));
  }
  return hn::AllFalse(PriceTag(), above);
}

// Whether a block holds no trade. In cash only a rise could make one, and while holding only a
// fall, so one comparison is enough. Precondition: every day of the block has a tomorrow.
HWY_INLINE bool isQuiet(const Price* prices, std::uint64_t held) {
  const Price* const today = prices;
  const Price* const tomorrow = prices + 1;
  const bool isInCash = held == 0;
  return isNeverAbove(isInCash ? tomorrow : today, isInCash ? today : tomorrow);
}

// The block at `day` is quiet, and so may the next ones be. Returns a day on which a block starts
// that is not quiet, or else one past `lastBlockStart`.
// Invariant: no trade lies between the given day and `day`.
HWY_INLINE Day pastQuietBlocks(Prices prices, Day day, Day lastBlockStart, std::uint64_t held) {
  // Loads are faster from the start of a cache line. One of any 16 days in a row starts a line, so
  // one of those from 49 to 64 days on does. Up to there, the quiet block has been seen already.
  day += blockDays - static_cast<Day>(mostLanes - 1);
  day += static_cast<Day>(daysBeforeAlignment(prices.subspan(day)));
  while (day <= lastBlockStart && isQuiet(&prices[day], held)) day += blockDays;
  return day;
}

// Precondition: `out` has room for days / 2 trades, which is at least days - 1 pairs.
// Invariant: the pairs of the days before `day` are written.
//
// The junk that storeChosen writes past its end also fits. At most d pairs come before day d, and
// a store there covers a vector more, of days that have a tomorrow: days - 1 pairs at most.
std::uint8_t* storeAllPairs(Prices prices, std::uint8_t* out) {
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
    if (day <= lastBlockStart) day = pastQuietBlocks(prices, day, lastBlockStart, held);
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
