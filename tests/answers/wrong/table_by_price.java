// Mistake: only an index stops a high price, on the very line that throws for a low one.
// Flags: --bounds -p 10001
// Expect: ArrayIndexOutOfBoundsException
// Expect: it is a slip and not a refusal
public int maxProfit(int[] prices) {
  int[] daysAt = new int[10001];
  for (int price : prices) if (price < 0) throw new ArrayIndexOutOfBoundsException(); else daysAt[price]++;
  return 0;
}
