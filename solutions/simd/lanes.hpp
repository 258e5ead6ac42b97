// What the vector code asks of a vector of prices, each done the way that is fastest on
// the instruction set at hand. Included once for each set, so it has no include guard.
#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "simd/alignment.hpp"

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

// storeChosen: for each set bit i of `chosen`, appends firstDay + i and prices[i] to `out`, and
// returns the new end. It always stores lanes() pairs; those past the end are junk.

#if HWY_HAVE_SCALABLE || HWY_MAX_BYTES > 32  // AVX-512 and SVE have an instruction for it

HWY_INLINE std::int32_t* storeChosen(std::uint64_t chosen, PriceVector firstDay, PriceVector prices,
                                     std::int32_t* out) {
  const PriceTag tag;
  const std::uint8_t bytes[8]{static_cast<std::uint8_t>(chosen),
                              static_cast<std::uint8_t>(chosen >> 8)};
  const auto mask = hn::LoadMaskBits(tag, bytes);
  const auto days = hn::Add(firstDay, hn::Iota(tag, 0));
  hn::StoreInterleaved2(hn::Compress(days, mask), hn::Compress(prices, mask), tag, out);
  return out + 2 * hwy::PopCount(chosen);
}

#else  // hn::Compress would work here too, but Highway 1.0.3 rebuilds its table on every call

struct Packings {
  HWY_ALIGN std::int32_t chosenLanes[1 << maxLanes][maxLanes]{};
  std::uint8_t count[1 << maxLanes]{};
};

constexpr Packings packings = [] {
  Packings table;
  for (std::size_t chosen = 0; chosen < 1 << maxLanes; ++chosen) {
    for (std::int32_t lane = 0; chosen >> lane != 0; ++lane) {
      if ((chosen >> lane & 1) != 0) table.chosenLanes[chosen][table.count[chosen]++] = lane;
    }
  }
  return table;
}();

HWY_INLINE std::int32_t* storeChosen(std::uint64_t chosen, PriceVector firstDay, PriceVector prices,
                                     std::int32_t* out) {
  const PriceTag tag;
  const PriceVector order = load(packings.chosenLanes[chosen]);
  hn::StoreInterleaved2(hn::Add(firstDay, order),
                        hn::TableLookupLanes(prices, hn::IndicesFromVec(tag, order)), tag, out);
  return out + std::size_t{2} * packings.count[chosen];
}

#endif

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
