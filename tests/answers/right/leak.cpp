// Right, but it never frees its table. It uses C++23, and has a second function beside Solution's.
// Flags: --budget 60
// Expect: Solution().maxProfit(prices) leaks about
// Expect: Not checked: ::maxProfit
int maxProfit(vector<int>& prices) { return -1; }

class Solution {
 public:
  int maxProfit(vector<int>& prices) {
    int* best = new int[prices.size() + 1]();
    for (auto day = 1uz; day < prices.size(); ++day) {
      best[day + 1] = best[day] + max(0, prices[day] - prices[day - 1]);
    }
    return best[prices.size()];
  }
};
