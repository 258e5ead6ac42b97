// From comparisons to bits. Included after lanes.hpp, once for each instruction set.

#ifndef TRADING_AVX512
#include "simd/lanes.hpp"  // for an editor that opens this header alone
#endif

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {

using PriceMask = hn::Mask<PriceTag>;

// bitsOf: the results of four comparisons in a row, as one bit for each day.
//
//   masks   1 0 0 0   0 0 0 0   1 1 0 0   0 0 0 1     set the bits 0, 8, 9 and 15
//
// On AVX2, SSE and NEON, a mask is a vector whose lanes are all ones or all zeros. Any part of such
// a lane says as much as the whole, so the four are narrowed first, and their bits are taken once.

#if HWY_TARGET == HWY_AVX2

HWY_INLINE std::uint64_t bitsOf(PriceMask a, PriceMask b, PriceMask c, PriceMask d) {
  const __m256i bytes =
      _mm256_packs_epi16(_mm256_packs_epi32(a.raw, b.raw), _mm256_packs_epi32(c.raw, d.raw));
  // Packing works within each 128-bit half, so the groups of four days have to be put in order.
  const __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
  const int bits = _mm256_movemask_epi8(_mm256_permutevar8x32_epi32(bytes, order));
  return static_cast<std::uint32_t>(bits);
}

#elif HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_SSSE3 || HWY_TARGET == HWY_SSE2

HWY_INLINE std::uint64_t bitsOf(PriceMask a, PriceMask b, PriceMask c, PriceMask d) {
  const __m128i bytes =
      _mm_packs_epi16(_mm_packs_epi32(a.raw, b.raw), _mm_packs_epi32(c.raw, d.raw));
  return static_cast<std::uint32_t>(_mm_movemask_epi8(bytes));
}

#elif HWY_ARCH_ARM_A64 && (HWY_TARGET == HWY_NEON || HWY_TARGET_IS_NEON)

HWY_INLINE uint16x8_t narrow(PriceMask first, PriceMask second) {
  return vuzp1q_u16(vreinterpretq_u16_s32(hn::VecFromMask(PriceTag(), first).raw),
                    vreinterpretq_u16_s32(hn::VecFromMask(PriceTag(), second).raw));
}

// NEON has no instruction for taking bits. Lane i keeps bit i of the early days and bit i + 8 of
// the late ones, and the lanes are added up.
HWY_INLINE std::uint64_t bitsOf(PriceMask a, PriceMask b, PriceMask c, PriceMask d) {
  const uint16x8_t ownBits = {0x0101, 0x0202, 0x0404, 0x0808, 0x1010, 0x2020, 0x4040, 0x8080};
  const uint16x8_t earlyAndLate = vsliq_n_u16(narrow(a, b), narrow(c, d), 8);
  return vaddvq_u16(vandq_u16(earlyAndLate, ownBits));
}

#else

// On AVX-512, a mask is bits already. They must be read as one word: put together from single
// bytes, they would cost more than all the rest.
HWY_INLINE std::uint64_t bitsOf(PriceMask mask) {
  // For one lane, g++ would make a branch on the price of what follows.
  if constexpr (lanes == 1) return hn::GetLane(hn::VecFromMask(PriceTag(), mask)) & 1;
  std::uint8_t bytes[8]{};
  hn::StoreMaskBits(PriceTag(), mask, bytes);
  std::conditional_t<(lanes > 8), std::uint16_t, std::uint8_t> word = 0;  // as long as the mask
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

HWY_INLINE std::uint64_t bitsOf(PriceMask a, PriceMask b, PriceMask c, PriceMask d) {
  return bitsOf(a) | bitsOf(b) << lanes | bitsOf(c) << 2 * lanes | bitsOf(d) << 3 * lanes;
}

#endif

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
