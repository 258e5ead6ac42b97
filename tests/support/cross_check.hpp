// The solvers against each other.
#pragma once

#include <vector>

#include <trading/solver.hpp>

namespace trading::checks {

// Fails the current test if the solvers differ on a random series, and names each that is wrong.
void expectAgreement(std::vector<const Solver*> solvers);

}  // namespace trading::checks
