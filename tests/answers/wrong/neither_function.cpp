// The library's own maxProfit must not stand in for a missing one.
// Exit: 2
// Expect: int maxProfit(vector<int>& prices) { return Trader().best(prices); }
struct Trader {
  int best(const vector<int>& prices) {
    int maxProfit(0);
    return maxProfit;
  }
};
