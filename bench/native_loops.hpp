// A baseline and a floor that are built for this very CPU, an advantage that the library lacks.
#pragma once

#include <cstddef>

#include <trading/trade.hpp>

namespace trading::bench {

int oneLineTotal(const Price* prices, std::size_t days);
int readOnce(const Price* prices, std::size_t days);

}  // namespace trading::bench
