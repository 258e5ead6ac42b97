// The library's own maxProfit must not stand in for a missing one.
// Exit: 2
// Expect: int maxProfit(vector<int>& prices)
int maxprofit(vector<int>& prices) { return 0; }
