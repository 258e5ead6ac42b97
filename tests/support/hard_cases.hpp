// The fixed inputs that break wrong code. The judge and the solvers' tests both take them from
// here, so a case that is added to checksWithinTheKata serves both.
#pragma once

#include <string>
#include <vector>

#include "tests/support/oracle.hpp"

namespace trading::checks {

struct Check {
  std::string name;
  std::vector<Series> inputs;
};

// For pasted answers and for solvers. The most telling come first, in case the judge's time runs
// out.
std::vector<Check> checksWithinTheKata();

// For solvers alone, which must be exact at any price and any length.
std::vector<Check> checksBeyondTheKata();

// Far past the kata's length, where a day or a count of trades no longer fits 16 bits.
constexpr std::size_t mostDaysChecked = 140'000;

// Series of the kata's prices that push code to its limits. Each length has the same ones in one
// order.
struct Extreme {
  std::string name;
  Series prices;
};
std::vector<Extreme> extremes(std::size_t days);

}  // namespace trading::checks
