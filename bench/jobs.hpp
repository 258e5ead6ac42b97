// Which comparisons there are.
#pragma once

#include "bench/compare/rounds.hpp"
#include "bench/compare/library_contenders.hpp"

namespace trading::bench {

constexpr const char* jobNames[] = {"total", "trades", "text", "lines"};

// Those of `contenders` that do the job, each as a row on `pool`.
Comparison compare(const std::string& job, std::string_view input, Pool& pool,
                   const std::vector<Contender>& contenders);

Contender interviewAnswer();

// Four jobs on each shape, and the trap of a repeated input. `full` adds each Highway target, the
// cost of Validated, short series, and sizes from 30 to 3,000,000 days.
Comparisons builtInComparisons(Solvers solvers, bool full);

}  // namespace trading::bench
