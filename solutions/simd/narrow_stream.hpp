// Reads the prices before and after each night from two streams, a and b, and packs them into the
// 16-bit lanes of one vector. Included after lanes.hpp, once for each instruction set.
//
//   prices   a: 7 1 5   b: 3 6 4
//   before      7 1        3 6
//   after       1 5        6 4
//
// A price that does not fit saturates, and so stays outside the kata's bounds. The nights may come
// in any order, as long as it is the same in `before` and `after`.

#ifndef TRADING_AVX512
#include "simd/lanes.hpp"  // for an editor that opens this header alone
#endif

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {

using NarrowTag = hn::Repartition<std::uint16_t, PriceTag>;
using SignedNarrowTag = hn::RebindToSigned<NarrowTag>;
using Narrow = hn::Vec<NarrowTag>;

struct Nights {
  Narrow before;
  Narrow after;
};

#if TRADING_AVX512

//   packed        a0 a1 a2 a3 b0 b1 b2 b3 | a4 ...
//   interleaved   a0 b0 a1 b1 a2 b2 a3 b3 | a4 ...     each 32 bits are one day of both streams
HWY_INLINE Narrow pack(PriceVector a, PriceVector b) {
  const __m128i byteOrder = _mm_setr_epi8(0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15);
  return {_mm512_shuffle_epi8(_mm512_packs_epi32(a.raw, b.raw), _mm512_broadcast_i32x4(byteOrder))};
}

// The caller aligns the loads of `after`. An AVX-512 vector is as long as a cache line, so every
// load of `before` would straddle two. It is cheaper to shift what has been read already by a day.
struct StreamPair {
  Narrow lastRead;

  HWY_INLINE void startAt(const Price* a, const Price* b) {
    lastRead = pack(hn::Set(PriceTag(), *a), hn::Set(PriceTag(), *b));
  }

  HWY_INLINE Nights read(const Price* a, const Price* b) {
    const Narrow after = pack(hn::LoadU(PriceTag(), a + 1), hn::LoadU(PriceTag(), b + 1));
    const Narrow before{_mm512_alignr_epi32(after.raw, lastRead.raw, lanes - 1)};
    lastRead = after;
    return {before, after};
  }
};

#else

HWY_INLINE Narrow pack(PriceVector a, PriceVector b) {
  return hn::BitCast(NarrowTag(), hn::ReorderDemote2To(SignedNarrowTag(), a, b));
}

struct StreamPair {
  HWY_INLINE void startAt(const Price*, const Price*) {}

  HWY_INLINE Nights read(const Price* a, const Price* b) {
    return {.before = pack(hn::LoadU(PriceTag(), a), hn::LoadU(PriceTag(), b)),
            .after = pack(hn::LoadU(PriceTag(), a + 1), hn::LoadU(PriceTag(), b + 1))};
  }
};

#endif

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
