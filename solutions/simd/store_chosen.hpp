// From bits back to days and prices. Included after lanes.hpp, once for each instruction set.

#ifndef TRADING_AVX512
#include "simd/lanes.hpp"  // for an editor that opens this header alone
#endif

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {

// storeChosen: for each set bit i of `chosen`, appends the pair (firstDay + i, prices[i]) to `out`,
// and returns the new end. It always stores a pair for each lane; those past the end are junk.
//
//   days     8  9 10 11
//   prices   3  7  8  1
//   chosen   1  0  1  0     appends 8 3 10 8

#if TRADING_AVX512

// One instruction moves the chosen lanes to the front, and one interleaves half of two vectors.
// Highway 1.0.3 takes six shuffles for the two halves.
HWY_INLINE std::uint8_t* storeChosen(std::uint64_t chosen, PriceVector firstDay, PriceVector prices,
                                     std::uint8_t* out) {
  const auto mask = static_cast<__mmask16>(chosen);
  const __m512i days = hn::Add(firstDay, hn::Iota(PriceTag(), 0)).raw;
  const __m512i chosenDays = _mm512_mask_compress_epi32(days, mask, days);
  const __m512i chosenPrices = _mm512_mask_compress_epi32(prices.raw, mask, prices.raw);
  //   lanes 0 to 31   d0 d1 ... d15   p0 p1 ... p15
  //   early, late     d0 p0 ... d7 p7   d8 p8 ... d15 p15
  const __m512i early = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const __m512i late =
      _mm512_setr_epi32(8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  _mm512_storeu_si512(out, _mm512_permutex2var_epi32(chosenDays, early, chosenPrices));
  _mm512_storeu_si512(out + sizeof days, _mm512_permutex2var_epi32(chosenDays, late, chosenPrices));
  return out + hwy::PopCount(chosen) * sizeof(Pair);
}

#elif HWY_TARGET == HWY_SCALAR

HWY_INLINE std::uint8_t* storeChosen(std::uint64_t chosen, PriceVector firstDay, PriceVector prices,
                                     std::uint8_t* out) {
  storePair({hn::GetLane(firstDay), hn::GetLane(prices)}, out);
  return out + chosen * sizeof(Pair);
}

#else  // hn::Compress would work here too, but Highway 1.0.3 rebuilds its table on every call

// For each value of `chosen`, the shuffle that packs its lanes, and the size of their pairs.
struct Packings {
  HWY_ALIGN std::int32_t shuffle[1 << lanes][lanes]{};
  std::uint8_t bytes[1 << lanes]{};
};

// Interleaving takes from each 128-bit half of a vector in turn. So with eight lanes, the shuffle
// puts the chosen ones, a to h, out of order:
//
//   shuffled      a b e f | c d g h
//   interleaved   lower: a a b b c c d d   upper: e e f f g g h h   (each day, then its price)
constexpr std::size_t placeOfChosen(std::size_t count) {
  constexpr std::size_t amongEight[] = {0, 1, 4, 5, 2, 3, 6, 7};
  return lanes == 8 ? amongEight[count] : count;
}

#if HWY_MAX_BYTES == 32 || HWY_TARGET == HWY_EMU128

// AVX2 shuffles whole lanes.
constexpr std::size_t indexOfLane(std::size_t lane) { return lane; }

HWY_INLINE PriceVector shuffled(PriceVector vector, PriceVector shuffle) {
  return hn::TableLookupLanes(vector, hn::IndicesFromVec(PriceTag(), shuffle));
}
HWY_INLINE PriceVector shuffledDays(PriceVector firstDay, PriceVector shuffle) {
  return hn::Add(firstDay, shuffle);
}

#else

// NEON and SSE shuffle bytes, so an index lists the four of its lane:
//
//   lane    0         1         2           3
//   bytes   0 1 2 3   4 5 6 7   8 9 10 11   12 13 14 15
constexpr std::size_t indexOfLane(std::size_t lane) { return 0x03020100 + lane * 0x04040404; }

HWY_INLINE PriceVector shuffled(PriceVector vector, PriceVector shuffle) {
  return hn::TableLookupBytes(vector, shuffle);
}
HWY_INLINE PriceVector shuffledDays(PriceVector firstDay, PriceVector shuffle) {
  return shuffled(hn::Add(firstDay, hn::Iota(PriceTag(), 0)), shuffle);
}

#endif

constexpr Packings packings = [] {
  Packings table;
  for (std::size_t chosen = 0; chosen < 1 << lanes; ++chosen) {
    std::size_t count = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      if (((chosen >> lane) & 1) == 0) continue;
      table.shuffle[chosen][placeOfChosen(count)] = static_cast<std::int32_t>(indexOfLane(lane));
      ++count;
    }
    table.bytes[chosen] = static_cast<std::uint8_t>(count * sizeof(Pair));
  }
  return table;
}();

HWY_INLINE void storeBytes(PriceVector vector, std::uint8_t* out) {
  const hn::Repartition<std::uint8_t, PriceTag> byteTag;
  hn::StoreU(hn::BitCast(byteTag, vector), byteTag, out);
}

HWY_INLINE std::uint8_t* storeChosen(std::uint64_t chosen, PriceVector firstDay, PriceVector prices,
                                     std::uint8_t* out) {
  const PriceTag tag;
  const PriceVector shuffle = load(packings.shuffle[chosen]);
  const PriceVector chosenDays = shuffledDays(firstDay, shuffle);
  const PriceVector chosenPrices = shuffled(prices, shuffle);
  storeBytes(hn::InterleaveLower(tag, chosenDays, chosenPrices), out);
  storeBytes(hn::InterleaveUpper(tag, chosenDays, chosenPrices), out + lanes * sizeof(Price));
  return out + packings.bytes[chosen];
}

#endif

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
