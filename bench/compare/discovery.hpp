// Learns which benchmarks the builds have.
#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"

namespace trading::bench {

// The names in each build that match the filter, or that do not if it starts with a minus sign.
Words namesIn(Builds& builds, const std::string& filter);

// Each build's benchmarks with those names. Each runs once, which gives its label and its days.
// An error, such as a wrong result, is thrown with the names of the benchmark and its build.
Benchmarks findBenchmarks(const Builds& builds, const Words& names);

}  // namespace trading::bench
