// A function that cannot be called must not pass as "not found".
// Exit: 2
// Expect: portfolioTradingReport cannot be called
// Expect: private
class Solution {
  vector<string> portfolioTradingReport(vector<int>& prices) { return {}; }

 public:
  int maxProfit(vector<int>& prices) { return 0; }
};
