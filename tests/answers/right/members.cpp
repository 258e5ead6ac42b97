// Both functions as members, with no includes, and with the bounds checked.
// Flags: --bounds
// Expect: ok    on and past the bounds
// Expect: ok    every series up to 7 days   21844 of 21844
// Expect: Solution().portfolioTradingReport(prices), optimised: the same checks pass
// Expect: total, us
// Expect: lines, us
// Expect: interview-answer
class Solution {
  static void validate(const vector<int>& prices) {
    if (prices.size() > 30000) throw length_error("too many days");
    for (int price : prices) {
      if (price < 0 || price > 10000) throw out_of_range("price");
    }
  }

 public:
  int maxProfit(vector<int>& prices) {
    validate(prices);
    adjacent_difference(prices.begin(), prices.end(), prices.begin());  // its input is its own
    int total = 0;
    for (size_t i = 1; i < prices.size(); ++i) total += max(0, prices[i]);
    return total;
  }

  vector<string> portfolioTradingReport(const vector<int>& prices) {
    validate(prices);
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
      lines.push_back("BUY " + to_string(buy) + " " + to_string(prices[buy]) + " SELL " +
                      to_string(day) + " " + to_string(prices[day]) + " PROFIT " +
                      to_string(profit));
    }
    lines.push_back("TOTAL PROFIT " + to_string(total));
    return lines;
  }
};
