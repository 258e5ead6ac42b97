// Measures in Valgrind's model of a CPU, which no load on the machine can change.
#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"

namespace trading::bench {

// The benchmarks that register under Valgrind, whose CPU lacks some instruction sets.
Words namesUnderValgrind(const Builds& builds);

// Fills in each benchmark's counts. Returns the name of the instruction set that Valgrind ran.
// Throws WrongCall, naming them, for benchmarks whose counts would not be those of the timed work.
std::string measureCounts(Benchmarks& all, const Builds& builds);

}  // namespace trading::bench
