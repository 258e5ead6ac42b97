// Mistake: 1001 stands in for infinity, but prices go up to 10,000.
// Expect: ok    every series up to 7 days
// Expect: prices = [1002]
int maxProfit(vector<int>& prices) {
  int cash = 0;
  int holding = -1001;
  for (int price : prices) {
    cash = max(cash, holding + price);
    holding = max(holding, cash - price);
  }
  return cash;
}
