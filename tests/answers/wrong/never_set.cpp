// Mistake: `best` starts without a value. What it holds is chance, so the answer also adds 1.
// Expect: The compiler warns:
// Expect: never_set.cpp:
// Expect: uninitialized
// Never: sign-compare
// Never: unused
// Never: binding.hpp
class Solution {
 public:
  int maxProfit(vector<int>& prices) {
    int best, spare = 0;
    for (int day = 1; day < prices.size(); ++day)
      best = max(best, best + prices[day] - prices[day - 1]);
    return best + 1;
  }
};
