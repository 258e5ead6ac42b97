#pragma once

#include "bench/compare/tables.hpp"

namespace trading::bench {

// One screen: the solvers on every shape, and then a line for each of the other contenders.
void showOverview(Page& page, const Benchmarks& all);

// The solvers by build, for each job and input, or in a summary for uniform prices.
void showSolversByBuild(Page& page, const Benchmarks& all, const Builds& builds, bool isSummary);

}  // namespace trading::bench
