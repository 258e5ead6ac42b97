// A measure of noise that, unlike the standard deviation, one interrupted repetition cannot spoil.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

#include "bench/plumbing/median.hpp"

namespace trading::bench {

// The range of the middle half, as a share of the median.
inline double spreadOf(const std::vector<double>& times) {
  std::vector<double> sorted = times;
  std::ranges::sort(sorted);
  const std::size_t quarter = sorted.size() / 4;
  const double median = plumbing::medianOf(sorted);
  return median == 0 ? 0 : (sorted[sorted.size() - 1 - quarter] - sorted[quarter]) / median;
}

// What RegisterBenchmark returns. The name of its class depends on Google Benchmark's version.
using Registered = decltype(benchmark::RegisterBenchmark("", +[](benchmark::State&) {}));

inline void addSpread(Registered registered) {
  registered->ComputeStatistics("spread", spreadOf, benchmark::kPercentage);
}

}  // namespace trading::bench
