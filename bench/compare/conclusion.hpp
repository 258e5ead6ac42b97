// Says in words what a comparison of builds covered, and which code moved.
#pragma once

#include "bench/compare/tables.hpp"

namespace trading::bench {

void showConclusions(Page& page, const Benchmarks& all, const Builds& builds);

}  // namespace trading::bench
