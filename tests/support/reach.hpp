// The awkward kinds of series, which a run of the generators must reach.
#pragma once

#include "tests/support/oracle.hpp"

namespace trading::checks {

// A run is long if it is longer than the 64 days that simd takes at once.
struct Reach {
  bool empty = false;
  bool ties = false;
  bool longFlat = false;
  bool longRiseThatTurns = false;  // it has no tie, and the next day falls
  bool longFallThatTurns = false;  // it has no tie, and the next day rises
  bool longest = false;
  bool largeKataTotal = false;  // the kata's prices up to their top, and too much for a float
};

// The kinds that this series is of.
Reach reachOf(const Series& prices);

}  // namespace trading::checks
