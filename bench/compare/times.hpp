// Measures by the clock. A round runs each of a set of rivals for a moment, and their rounds are
// shuffled together, so that a slow spell of the machine hits them alike. Each layout gets a few
// rounds, and gives one sample.
#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"
#include "bench/compare/registry.hpp"

namespace trading::bench {

struct Schedule {
  std::size_t rounds = 192;                 // over all the layouts
  double roundSeconds = usualRoundSeconds;  // for each benchmark
  double mostSeconds = 4;  // rivals that would take longer together get fewer rounds
};

// Gives each benchmark its samples, in layouts that no earlier call has used. Returns a sentence
// for each reason to doubt them.
Words measureTimes(Benchmarks& all, Builds& builds, Schedule schedule);

}  // namespace trading::bench
