#pragma once

#include <string>
#include <vector>

#include "bench/compare/rounds.hpp"

namespace trading::bench {

// A row, as yet without a pool, for each contender in a shared library. The address of code can
// move its time by 5%, so the library is loaded many times over, and the rounds take turns over the
// copies.
std::vector<Row> loadRows(const std::string& library);

}  // namespace trading::bench
