// Mistake: null stands for "no trades".
// Flags: -p 3
// Expect: got:            null
// Expect: The function must return a whole number.
// Expect: The function must return a list or an array with a String for each line.
// Never: format
class Solution {
  public Integer maxProfit(int[] prices) { return null; }

  public List<String> portfolioTradingReport(int[] prices) { return null; }
}
