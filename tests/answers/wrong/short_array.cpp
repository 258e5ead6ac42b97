// Mistake: a fixed array is sized for a smaller version of the problem.
// Expect: ok    random series
// Expect: FAIL  extremes at 30,000 days     crash
// Expect: days, saved in
int maxProfit(vector<int>& prices) {
  int best[10001] = {};
  for (size_t i = 1; i < prices.size(); ++i)
    best[i] = best[i - 1] + max(0, prices[i] - prices[i - 1]);
  return prices.empty() ? 0 : best[prices.size() - 1];
}
