// --fail-if-slower.
#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"
#include "bench/compare/page.hpp"

namespace trading::bench {

// Whether no later build is worse than the first by more than `percent`. It names those that are.
bool passesGate(Page& page, const Benchmarks& all, const Builds& builds, double percent,
                bool byCounts);

}  // namespace trading::bench
