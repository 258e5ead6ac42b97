// Recursion 30,000 calls deep, in an inner class as some editors' templates have it.
// It is saved as Windows-1252: récursif.
// Expect: PASSED
import java.util.List;

class Question122 {
  class Solution {
    long maxProfit(List<Integer> prices) {
      return from(prices, 1);
    }

    private long from(List<Integer> prices, int day) {
      if (day >= prices.size()) return 0;
      return Math.max(0, prices.get(day) - prices.get(day - 1)) + from(prices, day + 1);
    }
  }
}
