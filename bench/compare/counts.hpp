// Measures in Valgrind's model of a CPU, which no load on the machine can change.
#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"

namespace trading::bench {

// Fills in each benchmark's counts. Returns the name of the instruction set that Valgrind ran.
std::string measureCounts(Benchmarks& all, const Builds& builds);

}  // namespace trading::bench
