// The tuned path: many days in each instruction, and no branch that a price can surprise.
// O(days) time, O(1) space. docs/solvers.md works the carry trick bit by bit.
#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>

#include "library/algorithm.hpp"
#include "simd/alignment.hpp"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "simd/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {

// ---- The total: the sum of the overnight gains.

// The gains on the way from day `first` to day `last`, in 64 bits.
Profit wideGains(const Price* prices, std::size_t first, std::size_t last) {
  Profit total = 0;
  for (std::size_t day = first; day < last; ++day) {
    total += static_cast<std::uint32_t>(std::max(prices[day], prices[day + 1])) -
             static_cast<std::uint32_t>(prices[day]);
  }
  return total;
}

// Reading from several places at once keeps more cache lines on their way than one does.
constexpr std::size_t streams = 4;

// The same as wideGains but in 32-bit lanes, for a multiple of streams * lanes() days.
Profit laneGains(const Price* prices, std::size_t first, std::size_t last) {
  const hn::RebindToUnsigned<PriceTag> gainTag;
  const std::size_t streamDays = (last - first) / streams;
  auto sums = hn::Zero(gainTag);
  auto bitsSeen = hn::Zero(gainTag);
  for (const Price* at = prices + first; at < prices + first + streamDays; at += lanes()) {
    for (std::size_t stream = 0; stream < streams; ++stream) {
      const auto today = load(at + stream * streamDays);
      const auto higher = hn::Max(today, hn::LoadU(PriceTag(), at + stream * streamDays + 1));
      const auto gains = hn::Sub(hn::BitCast(gainTag, higher), hn::BitCast(gainTag, today));
      sums = hn::Add(sums, gains);
      bitsSeen = hn::Or(bitsSeen, gains);
    }
  }

  // No gain exceeds the OR of them all, so no lane's sum exceeds that times its number of gains.
  const std::uint64_t gainBound = hn::GetLane(hn::MaxOfLanes(gainTag, bitsSeen));
  if (gainBound * ((last - first) / lanes()) > UINT32_MAX) return wideGains(prices, first, last);

  std::array<std::uint32_t, maxLanes> laneSums{};
  hn::StoreU(sums, gainTag, laneSums.data());
  return std::accumulate(laneSums.begin(), laneSums.end(), Profit{0});
}

Profit sumGains(Prices prices) {
  if (prices.empty()) return 0;
  constexpr std::size_t mostBlockDays = 1 << 15;
  const std::size_t stride = streams * lanes();
  const std::size_t lastDay = prices.size() - 1;

  std::size_t day = std::min(daysBeforeAlignment(prices), lastDay);
  Profit total = wideGains(prices.data(), 0, day);
  while (lastDay - day >= stride) {
    const std::size_t blockDays = std::min(mostBlockDays, lastDay - day) / stride * stride;
    total += laneGains(prices.data(), day, day + blockDays);
    day += blockDays;
  }
  return total + wideGains(prices.data(), day, lastDay);
}

// ---- The trades: the days on which "a share is held" changes.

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

// Trading days alternate buy, sell, so their (day, price) pairs in a row are an array of Trade.
//
// Room: before day d at most d pairs are written. A store there covers lanes() more, and those
// days all have a tomorrow, so it ends within days - 1 pairs, which days / 2 trades can hold.
std::size_t packTrades(Prices prices, std::span<Trade> out) {
  static_assert(sizeof(Trade) == 4 * sizeof(std::int32_t));
  auto* const pairs = reinterpret_cast<std::int32_t*>(out.data());
  std::int32_t* end = pairs;
  const Day lastDay = static_cast<Day>(prices.size()) - 1;
  std::uint64_t held = 0;
  Day day = 0;
  // The comparisons run one block ahead, so that the stores need not wait for them.
  const auto blockFrom = [&](Day first) HWY_ATTR {
    return lastDay - first >= 64 ? tradingDays(&prices[first], held) : 0;
  };
  for (std::uint64_t next = blockFrom(0); lastDay - day >= 64; day += 64) {
    const std::uint64_t trading = std::exchange(next, blockFrom(day + 64));
    if (trading != 0) end = storePairs(trading, &prices[day], day, end);
  }
  for (; day <= lastDay; ++day) {  // too few days for a block
    const bool keep = day < lastDay &&
                      (held != 0 ? prices[day + 1] >= prices[day] : prices[day + 1] > prices[day]);
    if (keep != (held != 0)) {
      *end++ = day;
      *end++ = prices[day];
    }
    held = keep;
  }
  return static_cast<std::size_t>(end - pairs) / 4;
}

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace trading {

HWY_EXPORT(sumGains);
HWY_EXPORT(packTrades);

static Profit maxProfit(Prices prices) { return HWY_DYNAMIC_DISPATCH(sumGains)(prices); }

static std::size_t findTrades(Prices prices, std::span<Trade> out) {
  return HWY_DYNAMIC_DISPATCH(packTrades)(prices, out);
}

extern const Algorithm simd{"simd", "64 days at once: an adder's carries say when a share is held",
                            maxProfit, findTrades};

}  // namespace trading
#endif
