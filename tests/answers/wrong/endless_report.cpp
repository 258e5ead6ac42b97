// Mistake: the day never moves on after a trade, so the list grows without end.
// Expect: runaway memory on
// Expect: prices = [0,1]
vector<string> portfolioTradingReport(vector<int>& prices) {
  vector<string> lines;
  for (size_t day = 0; day + 1 < prices.size();) {
    if (prices[day + 1] > prices[day]) {
      lines.push_back("BUY " + to_string(day) + " " + to_string(prices[day]));
    } else {
      ++day;
    }
  }
  lines.push_back("TOTAL PROFIT 0");
  return lines;
}
