// Mistake: the last day has no tomorrow. It is a bare method, below an import, with no class around it.
// Expect: prices = [0]
// Expect: ArrayIndexOutOfBoundsException
// Expect: past_the_end.java:12
// Expect: it printed:     day 0
import static java.lang.Math.max;

public int maxProfit(int[] prices) {
  int total = 0;
  for (int day = 0; day < prices.length; day++) {
    if (prices.length == 1) System.out.println("day " + day);
    total += max(0, prices[day + 1] - prices[day]);
  }
  return total;
}
