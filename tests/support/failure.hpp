// The words of a failure: the prices, the expected result and the actual one.
#pragma once

#include <string>

#include <trading/solver.hpp>

#include "tests/support/oracle.hpp"
#include "tests/support/watchdog.hpp"

namespace trading::checks {

// "expected 7, got 5", as a line.
std::string besideExpected(Prices prices, Profit total);

// The same for the trades, in a few lines from the first that is wrong.
std::string besideExpected(Prices prices, const Plan& plan);

// The prices, and both of the above.
std::string expectedAndActual(Prices prices, Profit total, const Plan& plan);

// The same, with the results of new calls.
std::string expectedAndActual(const Solver& solver, Prices prices);

}  // namespace trading::checks
