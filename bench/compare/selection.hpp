// Which of the registered benchmarks a call measures. docs/benchmark.md has the rule in words.
#pragma once

#include <cstdint>

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"
#include "bench/compare/options.hpp"

namespace trading::bench {

enum class Output : std::uint8_t { tables, googleReport };

// Throws WrongCall if that leaves none.
Benchmarks chooseBenchmarks(Builds& builds, const Options& options, Output output);

}  // namespace trading::bench
