// Bare methods, below helper types. Each bound is refused in another way, with a type or a method
// that could also stand for a slip.
// Flags: --no-bench --bounds
// Expect: ok    on and past the bounds
private static class Sum { int value; }

enum Side { BUY, SELL }

public int maxProfit(int[] prices) {
  Optional.of(prices).filter(all -> all.length <= 30000).orElseThrow(IllegalArgumentException::new);
  Sum sum = new Sum();
  for (int day = 0; day < prices.length; day++) {
    try {
      if (prices[day] < 0) throw(new NullPointerException("negative"));
    } catch (Exception checkedInNameOnly) { throw checkedInNameOnly; }
    if (prices[day] > 10000) throw new ArrayIndexOutOfBoundsException(prices[day]);
    if (day > 0) sum.value += Math.max(0, prices[day] - prices[day - 1]);
  }
  return sum.value;
}
