// Mistake: size() - 1 is unsigned, so on the empty list it wraps to a huge number.
// Expect: crash on
// Expect: Only the empty list fails
class Solution {
 public:
  int maxProfit(vector<int>& prices) {
    int total = 0;
    for (size_t i = 0; i < prices.size() - 1; ++i) total += max(0, prices[i + 1] - prices[i]);
    return total;
  }
};
