// Copy this file, fill in either function or both, and run: ./kata try YOUR_COPY.java
// Delete the one that you leave out. docs/problem.md says what they must return.
class Solution {
  public int maxProfit(int[] prices) {
    return 0;
  }

  public String[] portfolioTradingReport(int[] prices) {
    return new String[] {"TOTAL PROFIT 0"};
  }
}
