// What the vector code asks of a vector of prices, each done the way that is fastest on
// the instruction set at hand. Included once for each set, so it has no include guard.
#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "simd/alignment.hpp"
#include "simd/few_days.hpp"

// Unrolls a loop over a block in full. With four lanes, a block is 16 vectors.
#undef UNROLL_BLOCK
#define UNROLL_BLOCK HWY_UNROLL(16)

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using PriceTag = hn::CappedTag<Price, mostLanes>;
using PriceVector = hn::Vec<PriceTag>;
constexpr std::size_t maxLanes = hn::MaxLanes(PriceTag());

HWY_INLINE std::size_t lanes() { return hn::Lanes(PriceTag()); }

HWY_INLINE PriceVector load(const Price* prices) {
  PriceVector vector = hn::LoadU(PriceTag(), prices);
#if HWY_COMPILER_GCC && HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  asm("" : "+v"(vector.raw));  // keeps it in a register: g++ would load it again for each use
#endif
  return vector;
}

// Bit i is lane i.
HWY_INLINE std::uint64_t bitsOf(hn::Mask<PriceTag> mask) {
  std::uint8_t bytes[8]{};
  hn::StoreMaskBits(PriceTag(), mask, bytes);
  return bytes[0] | std::uint64_t{bytes[1]} << 8;
}

// storeChosen: for each set bit i of `chosen`, appends the pair (firstDay + i, prices[i]) to `out`,
// and returns the new end. It always stores lanes() pairs; those past the end are junk.
//
//   days     8  9 10 11
//   prices   3  7  8  1
//   chosen   1  0  1  0     appends 8 3 10 8

#if HWY_HAVE_SCALABLE || HWY_MAX_BYTES > 32 || HWY_TARGET == HWY_SCALAR

// AVX-512 and SVE have an instruction that moves the chosen lanes to the front.
HWY_INLINE std::uint8_t* storeChosen(std::uint64_t chosen, PriceVector firstDay, PriceVector prices,
                                     std::uint8_t* out) {
  const PriceTag tag;
  const std::uint8_t bytes[8]{static_cast<std::uint8_t>(chosen),
                              static_cast<std::uint8_t>(chosen >> 8)};
  const auto mask = hn::LoadMaskBits(tag, bytes);
  const auto days = hn::Add(firstDay, hn::Iota(tag, 0));
  std::int32_t pairs[2 * maxLanes];
  hn::StoreInterleaved2(hn::Compress(days, mask), hn::Compress(prices, mask), tag, pairs);
  std::memcpy(out, pairs, lanes() * sizeof(Pair));
  return out + hwy::PopCount(chosen) * sizeof(Pair);
}

#else  // hn::Compress would work here too, but Highway 1.0.3 rebuilds its table on every call

// For each value of `chosen`, the lanes that it picks and the size of their pairs.
struct Packings {
  HWY_ALIGN std::int32_t chosenLanes[1 << maxLanes][maxLanes]{};
  std::uint8_t bytes[1 << maxLanes]{};
};

constexpr Packings packings = [] {
  // Interleaving works within each 128-bit half of a vector, so of eight lanes it gives 0, 1, 4, 5
  // first. The first four chosen lanes go to those places.
  constexpr std::size_t placeAmongEight[] = {0, 1, 4, 5, 2, 3, 6, 7};
  Packings table;
  for (std::size_t chosen = 0; chosen < 1 << maxLanes; ++chosen) {
    std::size_t count = 0;
    for (std::size_t lane = 0; lane < maxLanes; ++lane) {
      if (((chosen >> lane) & 1) == 0) continue;
      const std::size_t place = maxLanes == 8 ? placeAmongEight[count] : count;
      table.chosenLanes[chosen][place] = static_cast<std::int32_t>(lane);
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
  const PriceVector chosenLanes = load(packings.chosenLanes[chosen]);
  const PriceVector days = hn::Add(firstDay, chosenLanes);
  const PriceVector chosenPrices =
      hn::TableLookupLanes(prices, hn::IndicesFromVec(tag, chosenLanes));
  storeBytes(hn::InterleaveLower(tag, days, chosenPrices), out);
  storeBytes(hn::InterleaveUpper(tag, days, chosenPrices), out + lanes() * sizeof(Price));
  return out + packings.bytes[chosen];
}

#endif

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
