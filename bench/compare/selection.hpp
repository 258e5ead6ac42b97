// Which of the registered benchmarks a call is about.
#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"

namespace trading::bench {

// The benchmarks of every build whose names match all the filters, of which one that starts with a
// minus sign leaves its matches out. Each runs once, which gives its label and a rough time, and
// throws if its result is wrong.
Benchmarks findBenchmarks(Builds& builds, const Words& filters);

// The filter that leaves out what only --full asks for.
constexpr const char* withoutFull =
    R"(-^(total|trades|text|lines)/((sizes|(6|30|100)-days)/|.*/(simd@|maxProfit@|Validated\()))";

// Leaves out what says nothing of a change to the library: the baselines, the floors and the
// studies of the predictor and of size.
Benchmarks onlyTheLibrary(Benchmarks all);

// Leaves out a job's contender on other inputs, if it is also timed on uniform prices.
Benchmarks onlyUniform(Benchmarks all, bool exceptSolvers);

}  // namespace trading::bench
