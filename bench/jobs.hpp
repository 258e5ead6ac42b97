#pragma once

#include <cstddef>
#include <span>

#include <trading/solver.hpp>

namespace trading::bench {

// Four jobs on each shape, and the trap of a repeated input.
void addJobs(std::span<const Solver* const> contenders);

// Each Highway target, the cost of Validated, and sizes from 30 to 3,000,000 days.
void addFullJobs(std::span<const Solver* const> contenders);

}  // namespace trading::bench
