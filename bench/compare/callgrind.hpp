// Instructions and mispredicted branches in Valgrind's model of a CPU, which no load can change.
#pragma once

#include "bench/compare/comparison.hpp"
#include "bench/compare/side.hpp"

namespace trading::bench {

// Fills in the counts of the entries of one side, by starting the benchmark under Valgrind on that
// side's first module. Returns the name of the instruction set that ran there.
std::string countCalls(Comparisons& all, const std::vector<Side>& sides, std::size_t side,
                       std::size_t days);

// What the benchmark does there.
int makeCountedCalls(const Options& options);

}  // namespace trading::bench
