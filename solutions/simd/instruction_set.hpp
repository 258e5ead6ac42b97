#pragma once

namespace trading {

// The name of the instruction set that the vector code runs on.
const char* instructionSet();

}  // namespace trading
