// Compiled with -march=native. It calls no library function, because the linker could hand a
// native copy of one to the portable code.
#include <cstdint>

#include "bench/baselines.hpp"

namespace trading::bench {

int oneLineTotal(const Price* prices, std::size_t days) {
  int total = 0;
  for (std::size_t day = 1; day < days; ++day) {
    const int change = prices[day] - prices[day - 1];
    total += change > 0 ? change : 0;
  }
  return total;
}

// Whole aligned cache lines only, in four streams. The few prices left over at either end are not
// read, which errs toward a lower floor.
int readOnce(const Price* prices, std::size_t days) {
  constexpr std::size_t lineDays = 16;
  const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(prices) % 64 / sizeof(Price);
  if (days < skipped) return 0;
  const auto* aligned = static_cast<const Price*>(__builtin_assume_aligned(prices + skipped, 64));
  const std::size_t quarter = (days - skipped) / (4 * lineDays) * lineDays;
  int bits = 0;
  for (std::size_t day = 0; day < quarter; ++day) {
    bits |= aligned[day] | aligned[day + quarter] | aligned[day + 2 * quarter] |
            aligned[day + 3 * quarter];
  }
  return bits;
}

}  // namespace trading::bench
