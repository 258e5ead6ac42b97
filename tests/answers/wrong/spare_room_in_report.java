// Mistake: the array is longer than the report.
// Flags: -p 3,2 --report Solution.describe(prices)
// Expect: got:            a report with null among its lines
// Never: format
class Solution {
  static String[] describe(int[] prices) {
    String[] lines = new String[prices.length];
    lines[0] = "TOTAL PROFIT 0";
    return lines;
  }
}
