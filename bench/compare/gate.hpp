// --fail-if-slower. A gate that could not have failed must not pass.
#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"
#include "bench/compare/page.hpp"

namespace trading::bench {

// Whether each later build has all of the first one's benchmarks, and none is worse by more than
// `percent`. It names those that fail. Throws WrongCall if two builds have nothing to compare.
bool passesGate(Page& page, const Benchmarks& all, const Builds& builds, double percent,
                bool byCounts);

}  // namespace trading::bench
