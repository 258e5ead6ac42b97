// Mistake: a float cannot count past 16,777,216 in steps of one.
// Expect: FAIL  extremes at 30,000 days     wrong answer
// Expect: it printed:     days:
int maxProfit(vector<int>& prices) {
  cout << "days: " << prices.size();
  float total = 0;
  for (size_t i = 1; i < prices.size(); ++i) total += max(0, prices[i] - prices[i - 1]);
  return total;
}
