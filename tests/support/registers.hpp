// Asks an x86 CPU whether the upper halves of its vector registers are in use.
#pragma once

// Vector code must clear the upper halves of the registers before it returns, or the caller's next
// SSE instruction stalls. g++ sees to that only when it optimises for speed, and a program that is
// built for AVX has no such instruction.
#if defined(__x86_64__) && !defined(__AVX__) && defined(NDEBUG) && defined(__OPTIMIZE__) && \
    !defined(__OPTIMIZE_SIZE__)
#define REGISTERS_MUST_BE_CLEAN

#include <cpuid.h>

#include <vector>

#include "solutions/simd/simd.hpp"

namespace trading::checks {

inline bool areUpperHalvesInUse() {
  constexpr unsigned upperHalves = 1U << 2;  // of the 256-bit registers
  unsigned inUse = 0;
  asm volatile("xgetbv" : "=a"(inUse) : "c"(1) : "edx", "memory");
  return (inUse & upperHalves) != 0;
}

// A CPU may go on calling them used once they have been, so this uses them before it asks.
inline bool canTellRegistersInUse() {
  unsigned features = 0;
  unsigned other = 0;
  constexpr unsigned tellsWhatIsInUse = 1U << 2;
  if (!__builtin_cpu_supports("avx")) return false;
  __get_cpuid_count(0xD, 1, &features, &other, &other, &other);
  simdTotal(std::vector<Price>(std::size_t{4} * blockDays, 1));
  asm volatile("vzeroupper" : : : "memory");
  return (features & tellsWhatIsInUse) != 0 && !areUpperHalvesInUse();
}

}  // namespace trading::checks
#endif
