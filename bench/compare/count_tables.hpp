#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"
#include "bench/compare/page.hpp"

namespace trading::bench {

// The counts of one build, or each later build's against the first one's.
void showCounts(Page& page, const Benchmarks& all, const Builds& builds);

}  // namespace trading::bench
