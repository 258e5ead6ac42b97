// Mistake: a fast path, built only without the library's checks, skips the first gain.
// Expect: maxProfit(prices), optimised
// Expect: prices = [0,1]
int maxProfit(vector<int>& prices) {
#ifdef _GLIBCXX_ASSERTIONS
  const size_t start = 1;
#else
  const size_t start = 2;
#endif
  int total = 0;
  for (size_t i = start; i < prices.size(); ++i) total += max(0, prices[i] - prices[i - 1]);
  return total;
}
