#include "simd/instruction_set.hpp"

#include <hwy/targets.h>

#include <cstdint>

namespace trading {

const char* instructionSet() {
  const std::int64_t usable = HWY_SUPPORTED_TARGETS & HWY_TARGETS;
  return hwy::TargetName(usable & -usable);  // the lowest bit is the best target
}

}  // namespace trading
