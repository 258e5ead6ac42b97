// Mistake: after a final fall it buys and sells on the last day, and lists that.
// Expect: prices = [0,0]
// Expect: "BUY 1 0 SELL 1 0 PROFIT 0"
// Expect: asks for the one with the fewest trades.
vector<string> portfolioTradingReport(vector<int>& prices) {
  const int last = int(prices.size()) - 1;
  vector<string> lines;
  int total = 0;
  for (int day = 0; day < last;) {
    while (day < last && prices[day + 1] <= prices[day]) ++day;
    const int buy = day;
    while (day < last && prices[day + 1] >= prices[day]) ++day;
    const int profit = prices[day] - prices[buy];
    total += profit;
    lines.push_back("BUY " + to_string(buy) + " " + to_string(prices[buy]) + " SELL " +
                    to_string(day) + " " + to_string(prices[day]) + " PROFIT " + to_string(profit));
  }
  lines.push_back("TOTAL PROFIT " + to_string(total));
  return lines;
}
