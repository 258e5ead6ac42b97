// Mistake: a valley or peak must differ from both neighbours, which misses [2,1,1,3].
// Expect: wrong answer on
// Expect: prices = [0,0,1]
int maxProfit(vector<int>& prices) {
  const int n = prices.size();
  int total = 0;
  int valley = -1;
  for (int i = 0; i < n; ++i) {
    if (i + 1 < n && prices[i] < prices[i + 1] && (i == 0 || prices[i] < prices[i - 1])) valley = i;
    if (valley >= 0 && valley < i && prices[i] > prices[i - 1] &&
        (i + 1 == n || prices[i] > prices[i + 1])) {
      total += prices[i] - prices[valley];
      valley = -1;
    }
  }
  return total;
}
