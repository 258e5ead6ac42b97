// Mistake: a flat day ends the run, so the total is right and the trades are too many.
// Expect: wrong answer on
// Expect: prices = [0,1,1,2]
// Expect: The profit is right
// Expect: docs/problem.md asks for the one with the fewest trades.
vector<string> portfolioTradingReport(vector<int>& prices) {
  const int last = int(prices.size()) - 1;
  vector<string> lines;
  int total = 0;
  for (int day = 0; day < last;) {
    while (day < last && prices[day + 1] <= prices[day]) ++day;
    const int buy = day;
    while (day < last && prices[day + 1] > prices[day]) ++day;
    int top = day;
    while (top < last && prices[top + 1] == prices[top]) ++top;
    if (top == last || prices[top + 1] < prices[top]) day = top;  // a flat top is handled
    const int profit = prices[day] - prices[buy];
    if (profit == 0) break;
    total += profit;
    lines.push_back("BUY " + to_string(buy) + " " + to_string(prices[buy]) + " SELL " +
                    to_string(day) + " " + to_string(prices[day]) + " PROFIT " + to_string(profit));
  }
  lines.push_back("TOTAL PROFIT " + to_string(total));
  return lines;
}
