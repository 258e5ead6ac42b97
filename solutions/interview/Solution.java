// The whole answer, as you could write it in an interview. docs/interview.md leads up to it.
import java.util.ArrayList;
import java.util.List;

public class Solution {
  private final Solver solver = new Validated(new Greedy());

  public int maxProfit(int[] prices) {
    return solver.total(prices);
  }

  public String[] portfolioTradingReport(int[] prices) {
    return report(solver, prices);
  }

  static String[] report(Solver solver, int[] prices) {
    List<String> lines = new ArrayList<>();
    int total = 0;
    for (Trade trade : solver.findTrades(prices)) {
      int profit = prices[trade.sellDay] - prices[trade.buyDay];
      total += profit;
      lines.add("BUY " + trade.buyDay + " " + prices[trade.buyDay]
          + " SELL " + trade.sellDay + " " + prices[trade.sellDay] + " PROFIT " + profit);
    }
    lines.add("TOTAL PROFIT " + total);
    return lines.toArray(new String[0]);
  }
}

class Trade {
  final int buyDay;
  final int sellDay;

  Trade(int buyDay, int sellDay) {
    this.buyDay = buyDay;
    this.sellDay = sellDay;
  }
}

interface Solver {
  int total(int[] prices);

  List<Trade> findTrades(int[] prices);
}

class Greedy implements Solver {
  /** Adds up every overnight rise. */
  @Override
  public int total(int[] prices) {
    int sum = 0;
    for (int day = 1; day < prices.length; day++) sum += Math.max(0, prices[day] - prices[day - 1]);
    return sum;
  }

  /** Walks down to a buy day and then up to a sell day, until the days run out. */
  @Override
  public List<Trade> findTrades(int[] prices) {
    List<Trade> trades = new ArrayList<>();
    int lastDay = prices.length - 1;
    int day = 0;
    while (day < lastDay) {
      while (day < lastDay && prices[day + 1] <= prices[day]) day++;
      int buyDay = day;
      while (day < lastDay && prices[day + 1] >= prices[day]) day++;
      if (prices[day] > prices[buyDay]) trades.add(new Trade(buyDay, day));
    }
    return trades;
  }
}

/** The decorator: a solver that checks the bounds, and then asks another solver. */
class Validated implements Solver {
  private final Solver inner;

  Validated(Solver inner) {
    this.inner = inner;
  }

  @Override
  public int total(int[] prices) {
    return inner.total(checked(prices));
  }

  @Override
  public List<Trade> findTrades(int[] prices) {
    return inner.findTrades(checked(prices));
  }

  private static int[] checked(int[] prices) {
    if (prices.length > 30_000) throw new IllegalArgumentException("more than 30,000 days");
    for (int price : prices) {
      if (price < 0 || price > 10_000) {
        throw new IllegalArgumentException("a price outside 0 to 10,000");
      }
    }
    return prices;
  }
}
