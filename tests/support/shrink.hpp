// The shrinker behind the properties and the judge.
#pragma once

#include <functional>

#include "tests/support/oracle.hpp"

namespace trading::checks {

// Offers simpler series to try in place of one that fails, the boldest first, until `accept` takes
// one. Returns whether it did.
bool offerSimplerSeries(const Series& prices, const std::function<bool(const Series&)>& accept);

// The simplest series that `stillFails` within a limited number of tries, starting from `prices`.
Series shrunk(Series prices, const std::function<bool(const Series&)>& stillFails);

}  // namespace trading::checks
