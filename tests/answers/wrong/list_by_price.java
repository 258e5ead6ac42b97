// Mistake: only the JDK's own check of an index stops a high price.
// Flags: --bounds -p 10001
// Expect: IndexOutOfBoundsException
// Expect: it is a slip and not a refusal
public int maxProfit(int[] prices) {
  return new ArrayList<>(Collections.nCopies(10001, 0)).get(prices[0]);
}
