// The two timed loops of solver_benchmark.cpp, for the files that run them on other inputs.
#pragma once

#include <trading/solver.hpp>

#include "bench/series.hpp"

namespace trading::bench {

void timeTotal(benchmark::State& state, const Solver& solver, Series series);
void timeTrades(benchmark::State& state, const Solver& solver, Series series);

}  // namespace trading::bench
