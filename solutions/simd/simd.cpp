// The tuned solver: many days in each instruction, and no branch that a price can surprise.
// O(days) time, O(1) space.
#include "simd/simd.hpp"

#include "library/algorithm.hpp"

namespace trading::simd {

extern const Algorithm algorithm{
    "simd", "daily-gains' total and carry's trades, in vector instructions", simdTotal, simdTrades};

}  // namespace trading::simd
