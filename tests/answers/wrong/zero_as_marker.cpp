// Mistake: 0 marks "not known yet", but on flat prices it is the true value, so nothing is kept.
// Expect: FAIL  extremes at 30,000 days     endless loop, or far too slow
int best(const vector<int>& prices, vector<int>& known, int day) {
  if (day < 1) return 0;
  if (known[day] != 0) return known[day];
  const int gain = prices[day] - prices[day - 1];
  return known[day] = max(best(prices, known, day - 1), best(prices, known, day - 1) + gain);
}

int maxProfit(vector<int>& prices) {
  vector<int> known(prices.size());
  return best(prices, known, int(prices.size()) - 1);
}
