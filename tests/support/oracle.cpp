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
