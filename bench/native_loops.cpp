// Compiled with -march=native. It calls no library function, because the linker could hand a
// native copy of one to the portable code.
#include "bench/native_loops.hpp"

#include <cstdint>

namespace trading::bench {

int oneLineTotal(const Price* prices, std::size_t days) {
  int total = 0;
  for (std::size_t day = 1; day < days; ++day) {
    const int change = prices[day] - prices[day - 1];
    total += change > 0 ? change : 0;
  }
  return total;
}

// Whole aligned cache lines only, from several places at once, as the tuned solver reads them. The
// few prices left over at either end are not read, which errs toward a lower floor.
int readOnce(const Price* prices, std::size_t days) {
#ifdef __AVX512F__
  constexpr std::size_t streams = 2;
#else
  constexpr std::size_t streams = 4;
#endif
  constexpr std::size_t lineDays = 16;
  const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(prices) % 64 / sizeof(Price);
  if (days < skipped) return 0;
  const auto* aligned = static_cast<const Price*>(__builtin_assume_aligned(prices + skipped, 64));
  const std::size_t streamDays = (days - skipped) / (streams * lineDays) * lineDays;
  int bits = 0;
  // Unrolled, this loop takes up to half as long again.
#ifdef __clang__
#pragma clang loop interleave_count(1) unroll(disable)
#else
#pragma GCC unroll 1
#endif
  for (std::size_t day = 0; day < streamDays; ++day) {
    int bitsOfDay = 0;
    for (std::size_t i = 0; i < streams; ++i) bitsOfDay |= aligned[i * streamDays + day];
    bits |= bitsOfDay;
  }
  return bits;
}

}  // namespace trading::bench
