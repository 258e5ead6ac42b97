// The right answer by brute force, from a definition that needs no scan. The search shares no code
// and no idea with any solver.
#pragma once

#include <vector>

#include <trading/trade.hpp>

namespace trading::checks {

using Series = std::vector<Price>;
using Plan = std::vector<Trade>;

Profit profitOf(const Plan& plan);

// Every way to trade one share at a time, losing ones included: 2^(days - 1) of them.
std::vector<Plan> allLegalPlans(Prices prices);

// Of those the most profitable, of those the shortest, and of those the one with the latest days.
Plan bestPlanBySearch(Prices prices);

// The same plan in one pass, for a series that is too long to search.
Plan bestPlanByPieces(Prices prices);

// Every series of up to 7 days over the prices 0 to 3, shortest first.
std::vector<Series> allSmallSeries();

}  // namespace trading::checks
