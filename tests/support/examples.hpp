// Fixed series: the examples of docs/problem.md, with their reports spelled out, and series that
// repeat a pattern.
#pragma once

#include <string>
#include <vector>

#include "tests/support/oracle.hpp"

namespace trading::checks {

struct Example {
  Series prices;
  Profit total;
  std::vector<std::string> report;
};

inline std::vector<Example> examples() {
  return {
      {{7, 1, 5, 3, 6, 4},
       7,
       {"BUY 1 1 SELL 2 5 PROFIT 4", "BUY 3 3 SELL 4 6 PROFIT 3", "TOTAL PROFIT 7"}},
      {{2, 4, 9}, 7, {"BUY 0 2 SELL 2 9 PROFIT 7", "TOTAL PROFIT 7"}},
      {{8, 5, 5, 2}, 0, {"TOTAL PROFIT 0"}},
      {{5, 2, 2, 4, 4, 6, 6, 3, 3, 7, 8, 1},
       9,
       {"BUY 2 2 SELL 6 6 PROFIT 4", "BUY 8 3 SELL 10 8 PROFIT 5", "TOTAL PROFIT 9"}},
      {{1, 2, 2, 4}, 3, {"BUY 0 1 SELL 3 4 PROFIT 3", "TOTAL PROFIT 3"}},
      {{2, 1, 1, 3, 3, 2}, 2, {"BUY 2 1 SELL 4 3 PROFIT 2", "TOTAL PROFIT 2"}},
      {{5, 5, 5}, 0, {"TOTAL PROFIT 0"}},
      {{}, 0, {"TOTAL PROFIT 0"}},
  };
}

inline Series repeated(const Series& pattern, std::size_t days) {
  Series prices = pattern;
  while (prices.size() < days) prices.insert(prices.end(), pattern.begin(), pattern.end());
  prices.resize(days);
  return prices;
}

inline Series zigzag(std::size_t days, Price first, Price second) {
  Series prices(days, first);
  for (std::size_t day = 1; day < days; day += 2) prices[day] = second;
  return prices;
}

// The same price on every day but the first and the last.
inline Series plateau(std::size_t days, Price first, Price between, Price last) {
  Series prices(days, between);
  prices.front() = first;
  prices.back() = last;
  return prices;
}

}  // namespace trading::checks
