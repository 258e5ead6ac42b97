// Measures in Valgrind's model of a CPU, which no load on the machine can change.
#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"

namespace trading::bench {

// Fills in each benchmark's counts, and drops those for instruction sets that Valgrind lacks.
// Returns the name of the one that it ran.
// Throws WrongCall, naming them, for benchmarks whose counts would not be those of the timed work.
std::string measureCounts(Benchmarks& all, const Builds& builds);

}  // namespace trading::bench
