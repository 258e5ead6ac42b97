#pragma once

#include <trading/trade.hpp>

namespace trading {

// Whether every price is from `low` to `high`, inclusive. Vector code.
bool allWithin(Prices prices, Price low, Price high);

}  // namespace trading
