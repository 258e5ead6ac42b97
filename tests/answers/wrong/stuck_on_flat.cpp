// Mistake: neither inner loop moves past a flat day.
// Expect: endless loop, or far too slow on
// Expect: prices = [0,0]
int maxProfit(vector<int>& prices) {
  const int last = int(prices.size()) - 1;
  int total = 0;
  for (int day = 0; day < last;) {
    while (day < last && prices[day + 1] < prices[day]) ++day;
    total -= prices[day];
    while (day < last && prices[day + 1] > prices[day]) ++day;
    total += prices[day];
  }
  return total;
}
