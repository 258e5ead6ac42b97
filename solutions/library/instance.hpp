#pragma once

#include <trading/solver.hpp>

namespace trading {

// The one object of a solver class. Each solver's file ends by instantiating this, which lets
// registry.cpp list the class without seeing it.
template <class SolverClass>
const Solver& instance() {
  static const SolverClass solver;
  return solver;
}

}  // namespace trading
