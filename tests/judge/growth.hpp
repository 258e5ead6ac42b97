// How a right answer's time and memory behave. These are notes, and change no verdict.
#pragma once

#include "tests/judge/judge.hpp"

namespace kata_try {

// Each returns a sentence, or nothing if all is well.
std::string noteIfQuadratic(const Program& program, Function function);
std::string noteIfLeaking(const Program& program, Function function);

}  // namespace kata_try
