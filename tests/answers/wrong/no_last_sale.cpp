// Mistake: a share still held on the last day is never sold.
// Expect: wrong answer on
// Expect: prices = [0,1]
int maxProfit(vector<int>& prices) {
  int total = 0;
  int buyDay = -1;
  for (int runner = 0; runner + 1 < int(prices.size()); ++runner) {
    if (buyDay < 0 && prices[runner + 1] > prices[runner]) buyDay = runner;
    if (buyDay >= 0 && prices[runner + 1] < prices[runner]) {
      total += prices[runner] - prices[buyDay];
      buyDay = -1;
    }
  }
  return total;
}
