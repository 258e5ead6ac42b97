// The check behind Validated: the lowest and the highest price, found in two streams at once.
#include "simd/alignment.hpp"
#include "simd/few_days.hpp"
#include "simd/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/all_within.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "simd/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {

// Precondition: one day or more.
// Invariant: each lane of `lowest` is the least of `low` and the prices that passed through it, and
// likewise for `highest`. With `low` 0, the prices 7 -1 5 3 leave `lowest` at 0 -1 0 0.
bool allWithinLanes(Prices prices, Price low, Price high) {
  const PriceTag tag;
  const std::size_t start = daysBeforeAlignment(prices);
  const std::size_t half = (prices.size() - start) / (2 * lanes) * lanes;  // in whole vectors

  auto lowest = hn::Set(tag, low);
  auto highest = hn::Set(tag, high);
  HWY_UNROLL(2)
  for (std::size_t day = start; day < start + half; day += lanes) {
    const auto early = hn::LoadU(tag, &prices[day]);
    const auto late = hn::LoadU(tag, &prices[day + half]);
    lowest = hn::Min(lowest, hn::Min(early, late));
    highest = hn::Max(highest, hn::Max(early, late));
  }

  // A lambda here would not be inlined into std::all_of, which is built for another instruction
  // set. After such a call, g++ 12 forgets to clear the registers, and the caller then stalls.
  return hn::GetLane(hn::MinOfLanes(tag, lowest)) == low &&
         hn::GetLane(hn::MaxOfLanes(tag, highest)) == high &&
         allWithinOneByOne(prices.first(start), low, high) &&
         allWithinOneByOne(prices.subspan(start + 2 * half), low, high);
}

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace trading {

HWY_EXPORT(allWithinLanes);

bool allWithin(Prices prices, Price low, Price high) {
  return prices.empty() || HWY_DYNAMIC_DISPATCH(allWithinLanes)(prices, low, high);
}

}  // namespace trading
#endif
