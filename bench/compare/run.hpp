#pragma once

#include <span>

#include <trading/solver.hpp>

namespace trading::bench {

// The benchmark's main(), for any list of solvers. Returns 1 if a result is wrong.
int run(int argc, char** argv, std::span<const Solver* const> solvers);

}  // namespace trading::bench
