// Mistake: it sells on the first day of a flat top, not the last.
// Expect: prices = [0,1,1]
// Expect: "BUY 0 0 SELL 1 1 PROFIT 1"
// Expect: "BUY 0 0 SELL 2 1 PROFIT 1"
// Expect: The profit is right
// Expect: docs/problem.md asks for the one with the latest days.
vector<string> portfolioTradingReport(vector<int>& prices) {
  const int last = int(prices.size()) - 1;
  vector<string> lines;
  int total = 0;
  for (int day = 0; day < last;) {
    while (day < last && prices[day + 1] <= prices[day]) ++day;
    const int buy = day;
    while (day < last && prices[day + 1] >= prices[day]) ++day;
    while (day > buy && prices[day - 1] == prices[day]) --day;
    const int profit = prices[day] - prices[buy];
    if (profit == 0) break;
    total += profit;
    lines.push_back("BUY " + to_string(buy) + " " + to_string(prices[buy]) + " SELL " +
                    to_string(day) + " " + to_string(prices[day]) + " PROFIT " + to_string(profit));
  }
  lines.push_back("TOTAL PROFIT " + to_string(total));
  return lines;
}
