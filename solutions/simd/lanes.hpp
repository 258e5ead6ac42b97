// A vector of prices. Like the headers that build on it, this is included once for each instruction
// set, so it has no include guard.
#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "simd/alignment.hpp"
#include "simd/few_days.hpp"

// Unrolls a loop over a block in full. With four lanes, a block is 16 vectors.
#undef UNROLL_BLOCK
#define UNROLL_BLOCK HWY_UNROLL(16)

#undef TRADING_AVX512
#define TRADING_AVX512 (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3)

HWY_BEFORE_NAMESPACE();
namespace trading::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using PriceTag = hn::CappedTag<Price, mostLanes>;
using PriceVector = hn::Vec<PriceTag>;

static_assert(!HWY_HAVE_SCALABLE, "highway.cmake turns off the vectors of unknown length");
constexpr std::size_t lanes = hn::MaxLanes(PriceTag());

HWY_INLINE PriceVector load(const Price* prices) {
  PriceVector vector = hn::LoadU(PriceTag(), prices);
#if HWY_COMPILER_GCC_ACTUAL && HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
  asm("" : "+v"(vector.raw));  // keeps it in a register: g++ would load it again for each use
#endif
  return vector;
}

}  // namespace trading::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
