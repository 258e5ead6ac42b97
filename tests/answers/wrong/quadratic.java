// Right, but each day looks at every day before it. It has another name, too.
// Each step loads the next day to look at, so no JIT can make vector code of the loop.
// Flags: --no-bench --budget 1 --total Table.best(prices.length,prices)
// Expect: Table.best(prices.length,prices) takes quadratic time
// Expect: INCOMPLETE
class Table {
    static int best(int days, int[] prices) {
        int[] best = new int[days + 1];
        int[] dayBefore = new int[days];
        for (int sell = 0; sell < days; sell++) {
            dayBefore[sell] = sell - 1;
            int most = best[sell];
            for (int buy = sell - 1; buy >= 0; buy = dayBefore[buy]) {
                most = Math.max(most, best[buy + 1] + prices[sell] - prices[buy]);
            }
            best[sell + 1] = most;
        }
        return best[days];
    }
}
