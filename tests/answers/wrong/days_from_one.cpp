// Mistake: days are counted from 1.
// Expect: prices = [0,1]
// Expect: "BUY 1 0 SELL 2 1 PROFIT 1"
// Expect: Line 1 is not a legal trade: the price on day 1 is 1 (days count from 0).
vector<string> portfolioTradingReport(vector<int>& prices) {
  const int last = int(prices.size()) - 1;
  vector<string> lines;
  int total = 0;
  for (int day = 0; day < last;) {
    while (day < last && prices[day + 1] <= prices[day]) ++day;
    const int buy = day;
    while (day < last && prices[day + 1] >= prices[day]) ++day;
    const int profit = prices[day] - prices[buy];
    if (profit == 0) break;
    total += profit;
    lines.push_back("BUY " + to_string(buy + 1) + " " + to_string(prices[buy]) + " SELL " +
                    to_string(day + 1) + " " + to_string(prices[day]) + " PROFIT " +
                    to_string(profit));
  }
  lines.push_back("TOTAL PROFIT " + to_string(total));
  return lines;
}
