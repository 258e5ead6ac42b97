// Recursion with a memo goes 30,000 calls deep, and is right.
// Expect: PASSED
#include <bits/stdc++.h>
using namespace std;

struct Solution {
  vector<array<int, 2>> memo;

  int maxProfit(vector<int>& prices) {
    memo.assign(prices.size(), {-1, -1});
    function<int(size_t, bool)> best = [&](size_t day, bool held) {
      if (day == prices.size()) return 0;
      if (memo[day][held] >= 0) return memo[day][held];
      const int trade = (held ? prices[day] : -prices[day]) + best(day + 1, !held);
      return memo[day][held] = max(trade, best(day + 1, held));
    };
    return best(0, false);
  }
};
