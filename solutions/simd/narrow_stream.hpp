// Reads the prices before and after each night, two vectors at a time, and packs them into 16-bit
// lanes. Included after lanes.hpp, once for each instruction set.
//
//   prices   7 1 5 3 6
//   before   7 1 5 3
//   after    1 5 3 6
//
// A price that does not fit saturates, and so stays outside the kata's bounds. The nights may come
// in any order, as long as it is the same in `before` and `after`.
#include <array>

#ifndef TRADING_AVX512
#include "simd/lanes.hpp"  // for an editor that opens this header alone
#endif

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {

using NarrowTag = hn::Repartition<std::uint16_t, PriceTag>;
using Narrow = hn::Vec<NarrowTag>;

HWY_INLINE Narrow loadNarrow(const Price* prices) {
  const auto first = hn::LoadU(PriceTag(), prices);
  const auto second = hn::LoadU(PriceTag(), prices + lanes());
#if TRADING_AVX512
  return {_mm512_packs_epi32(first.raw, second.raw)};  // Highway does not promise an order
#else
  const hn::RebindToSigned<NarrowTag> signedTag;
  return hn::BitCast(NarrowTag(), hn::ReorderDemote2To(signedTag, first, second));
#endif
}

#if TRADING_AVX512

constexpr std::size_t narrowLanes = 2 * maxLanes;

// Packing takes four days from each of the two vectors in turn:
//
//   lane   0 1 2 3    4  5  6  7   8 9 10 11   12 13 14 15   ...
//   day    0 1 2 3   16 17 18 19   4 5  6  7   20 21 22 23   ...
constexpr std::size_t laneOf(std::size_t day) {
  const std::size_t vector = day / maxLanes;
  const std::size_t group = day % maxLanes / 4;
  return (2 * group + vector) * 4 + day % 4;
}

// For each lane, the lane of the day before. The vector that was read last has the lanes 0 to 31,
// and the new one 32 to 63.
//
//   lane         0  1  2  3    4  5  6  7    8  9 ...
//   takes from  31 32 33 34   59 36 37 38   35 40 ...
constexpr auto lanesOfDayBefore = [] {
  std::array<std::uint16_t, narrowLanes> from{};
  for (std::size_t day = 0; day < narrowLanes; ++day) {
    const std::size_t lane = day == 0 ? laneOf(narrowLanes - 1) : narrowLanes + laneOf(day - 1);
    from[laneOf(day)] = static_cast<std::uint16_t>(lane);
  }
  return from;
}();

// The caller aligns the loads of `after`. An AVX-512 vector is as long as a cache line, so every
// load of `before` would straddle two. It is cheaper to shuffle what has been read already.
struct NarrowStream {
  Narrow lastRead;

  // This price may be cut short. If so it is out of bounds, and the caller finds that elsewhere.
  HWY_INLINE void startAt(const Price* today) {
    lastRead = hn::Set(NarrowTag(), static_cast<std::uint16_t>(*today));
  }

  HWY_INLINE void read(const Price* today, Narrow& before, Narrow& after) {
    const Narrow from = hn::LoadU(NarrowTag(), lanesOfDayBefore.data());
    after = loadNarrow(today + 1);
    before.raw = _mm512_permutex2var_epi16(lastRead.raw, from.raw, after.raw);
    lastRead = after;
  }
};

#else

struct NarrowStream {
  HWY_INLINE void startAt(const Price*) {}

  HWY_INLINE void read(const Price* today, Narrow& before, Narrow& after) {
    before = loadNarrow(today);
    after = loadNarrow(today + 1);
  }
};

#endif

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
