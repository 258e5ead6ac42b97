#pragma once

#include <cstdint>

namespace trading {

// The name of the instruction set that the vector code runs on.
const char* instructionSet();

// For tests and benchmarks: runs the vector code on one Highway target, or with 0 on the best.
void useInstructionSet(std::int64_t target);

}  // namespace trading
