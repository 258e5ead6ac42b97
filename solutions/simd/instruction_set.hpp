#pragma once

#include <hwy/targets.h>

#include <cstdint>

namespace trading {

// The name of the instruction set that the vector code runs on.
inline const char* instructionSet() {
  const std::int64_t usable = HWY_SUPPORTED_TARGETS & HWY_TARGETS;
  return hwy::TargetName(usable & -usable);  // the lowest bit is the best target
}

// For tests and benchmarks: runs the vector code on one Highway target, or with 0 on the best.
inline void useInstructionSet([[maybe_unused]] std::int64_t target) {
#ifndef HWY_COMPILE_ONLY_STATIC
  hwy::SetSupportedTargetsForTest(target);
#endif
}

}  // namespace trading
