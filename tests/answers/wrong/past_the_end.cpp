// Mistake: the last day has no tomorrow, but the loop reads one.
// Expect: crash on
// Expect: prices = [0]
// Expect: past_the_end.cpp:8
int maxProfit(vector<int>& prices) {
  const int* price = prices.data();
  int total = 0;
  for (size_t i = 0; i < prices.size(); ++i) total += max(0, price[i + 1] - price[i]);
  return total;
}
