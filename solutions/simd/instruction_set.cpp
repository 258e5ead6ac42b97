#include "simd/instruction_set.hpp"

#include <hwy/targets.h>

namespace trading {

const char* instructionSet() {
  const std::int64_t usable = HWY_SUPPORTED_TARGETS & HWY_TARGETS;
  return hwy::TargetName(usable & -usable);  // the lowest bit is the best target
}

void useInstructionSet([[maybe_unused]] std::int64_t target) {
#ifndef HWY_COMPILE_ONLY_STATIC
  hwy::SetSupportedTargetsForTest(target);
#endif
}

}  // namespace trading
