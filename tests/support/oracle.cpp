#include "tests/support/oracle.hpp"

#include <algorithm>
#include <tuple>

namespace trading::checks {

Profit profitOf(const Plan& plan) {
  Profit total = 0;
  for (const Trade& trade : plan) total += trade.profit();
  return total;
}

std::vector<Plan> allLegalPlans(Prices prices) {
  const auto days = static_cast<Day>(prices.size());
  std::vector<Plan> plans{{}};
  for (std::size_t next = 0; next < plans.size(); ++next) {
    const Day firstFreeDay = plans[next].empty() ? 0 : plans[next].back().sellDay + 1;
    for (Day buy = firstFreeDay; buy < days; ++buy) {
      for (Day sell = buy + 1; sell < days; ++sell) {
        plans.push_back(plans[next]);
        plans.back().push_back({buy, prices[buy], sell, prices[sell]});
      }
    }
  }
  return plans;
}

Plan bestPlanBySearch(Prices prices) {
  const std::vector<Plan> plans = allLegalPlans(prices);
  return *std::ranges::max_element(plans, {}, [](const Plan& plan) {
    Day sumOfDays = 0;
    for (const Trade& trade : plan) sumOfDays += trade.buyDay + trade.sellDay;
    return std::tuple(profitOf(plan), -std::ssize(plan), sumOfDays);
  });
}

// Cut the series at each fall. A piece's trade runs from the last of its lowest days to its end.
Plan bestPlanByPieces(Prices prices) {
  const auto dayOf = [&](auto place) { return static_cast<Day>(place - prices.begin()); };
  Plan plan;
  for (auto start = prices.begin(); start != prices.end();) {
    const auto end = std::is_sorted_until(start, prices.end());
    const auto rise = std::upper_bound(start, end, *start);
    if (rise != end) plan.push_back({dayOf(rise - 1), *start, dayOf(end - 1), *(end - 1)});
    start = end;
  }
  return plan;
}

std::vector<Series> allSmallSeries() {
  std::vector<Series> all{{}};
  for (std::size_t next = 0; all[next].size() < 7; ++next) {
    for (const Price price : {0, 1, 2, 3}) {
      all.push_back(all[next]);
      all.back().push_back(price);
    }
  }
  return all;
}

}  // namespace trading::checks
