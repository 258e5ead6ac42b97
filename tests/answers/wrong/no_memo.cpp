// Mistake: recursion without a memo doubles its work with each day.
// Expect: ok    every series up to 7 days
// Expect: endless loop, or far too slow on
int best(const vector<int>& prices, size_t day, bool held) {
  if (day == prices.size()) return 0;
  const int trade = (held ? prices[day] : -prices[day]) + best(prices, day + 1, !held);
  return max(trade, best(prices, day + 1, held));
}

int maxProfit(vector<int>& prices) { return best(prices, 0, false); }
