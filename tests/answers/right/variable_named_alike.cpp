// A variable with the name of the other function is not a function that cannot be called.
// Flags: -p 7,1,5,3,6,4
// Expect: maxProfit: not found, so not checked
vector<string> portfolioTradingReport(vector<int>& prices) {
  vector<string> lines;
  int maxProfit(0);
  for (size_t buy = 0, sell = 0; sell < prices.size(); ++sell) {
    if (prices[sell] <= prices[buy]) buy = sell;
    if (sell + 1 < prices.size() && prices[sell + 1] >= prices[sell]) continue;
    const int profit = prices[sell] - prices[buy];
    if (profit > 0) {
      lines.push_back("BUY " + to_string(buy) + " " + to_string(prices[buy]) + " SELL " +
                      to_string(sell) + " " + to_string(prices[sell]) + " PROFIT " +
                      to_string(profit));
    }
    maxProfit += profit;
    buy = sell + 1;
  }
  lines.push_back("TOTAL PROFIT " + to_string(maxProfit));
  return lines;
}
