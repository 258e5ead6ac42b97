// Copy this file, fill in either function or both, and run: ./kata try YOUR_COPY.java
// Delete the one that you leave out. docs/problem.md says what they must return.
import java.util.Arrays;
import java.util.List;

class Solution {
  public int maxProfit(int[] prices) {
    return 0;
  }

  public List<String> portfolioTradingReport(int[] prices) {
    return Arrays.asList("TOTAL PROFIT 0");
  }
}
