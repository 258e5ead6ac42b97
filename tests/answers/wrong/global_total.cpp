// Mistake: the total is a global that is never reset.
// Expect: keeps something from earlier calls
int total = 0;

int maxProfit(vector<int>& prices) {
  for (size_t i = 1; i < prices.size(); ++i) total += max(0, prices[i] - prices[i - 1]);
  return total;
}
