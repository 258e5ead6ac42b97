#pragma once

#include <optional>

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"

namespace trading::bench {

// Runs the benchmarks through Google Benchmark's own loop and reporters, unpaired and in the
// build's first layout. `flags` are the user's. Without `toScreen`, it writes only `file`.
void writeGoogleReport(const Benchmarks& all, const Build& build, const Words& flags,
                       const std::optional<std::string>& file, bool toScreen);

}  // namespace trading::bench
