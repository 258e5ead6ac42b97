// The library's own maxProfit must not stand in for a missing one.
// Exit: 2
// Expect: say what to call with --total 'EXPRESSION'
struct Trader {
  int best(const vector<int>& prices) {
    int maxProfit(0);
    return maxProfit;
  }
};
