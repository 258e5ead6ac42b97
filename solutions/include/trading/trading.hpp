// The whole library in one include, and the kata's two judged functions.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include <trading/report.hpp>
#include <trading/solver.hpp>
#include <trading/trade.hpp>
#include <trading/validated.hpp>

namespace trading {

// Both behave like the default solver inside Validated, so input beyond the kata's bounds throws
// InvalidPrices. For speed, maxProfit makes that check itself while it adds. O(days).

// The largest total profit.
Profit maxProfit(Prices prices);
Profit maxProfit(std::initializer_list<Price> prices);

// One line for each canonical trade, then one for the total.
std::vector<std::string> portfolioTradingReport(Prices prices);
std::vector<std::string> portfolioTradingReport(std::initializer_list<Price> prices);

}  // namespace trading
