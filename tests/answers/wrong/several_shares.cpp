// Mistake: it buys on every day below a later peak, and so holds several shares.
// Expect: wrong answer on
// Expect: prices = [0,0,1]
int maxProfit(vector<int>& prices) {
  int total = 0;
  int peak = 0;
  for (int day = int(prices.size()) - 1; day >= 0; --day) {
    peak = max(peak, prices[day]);
    total += peak - prices[day];
  }
  return total;
}
