// A package, a public class under another name than its file, no imports, and a main.
// Flags: --bounds
// Expect: ok    on and past the bounds
// Expect: Trader.portfolioTradingReport(prices) takes about
package katas.stocks;

public class Trader {
  public int maxProfit(int[] prices) {
    List<String> lines = portfolioTradingReport(prices);
    return Integer.parseInt(lines.get(lines.size() - 1).substring("TOTAL PROFIT ".length()));
  }

  static List<String> portfolioTradingReport(int[] prices) {
    if (prices.length > 30000 || Arrays.stream(prices).anyMatch(p -> p < 0 || p > 10000)) {
      throw new IllegalArgumentException("out of bounds");
    }
    List<String> lines = new ArrayList<>();
    int total = 0;
    int buyDay = -1;
    for (int runner = 0; runner < prices.length; runner++) {
      int move = runner + 1 < prices.length ? prices[runner + 1] - prices[runner] : -1;
      if (buyDay < 0 && move > 0) buyDay = runner;
      if (buyDay >= 0 && move < 0) {
        int profit = prices[runner] - prices[buyDay];
        lines.add("BUY " + buyDay + " " + prices[buyDay] + " SELL " + runner + " " + prices[runner]
            + " PROFIT " + profit);
        total += profit;
        buyDay = -1;
      }
    }
    lines.add("TOTAL PROFIT " + total);
    return lines;
  }

  public static void main(String[] arguments) {
    System.exit(3);
  }
}
