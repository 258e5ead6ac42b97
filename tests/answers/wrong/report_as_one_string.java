// Exit: 2
// Expect: portfolioTradingReport cannot be called: it returns String
class Solution {
  public int maxProfit(int[] prices) { return 0; }

  public String portfolioTradingReport(int[] prices) { return "TOTAL PROFIT 0"; }
}
