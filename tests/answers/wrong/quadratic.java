// Right, but each day looks at every day before it. It has another name, too.
// Flags: --no-bench --budget 1 --total Table.best(prices.length,prices)
// Expect: Table.best(prices.length,prices) takes quadratic time
// Expect: INCOMPLETE
class Table {
    static int best(int days, int[] prices) {
        int[] best = new int[days + 1];
        for (int sell = 0; sell < days; sell++) {
            int most = best[sell];
            for (int buy = 0; buy < sell; buy++) {
                most = Math.max(most, best[buy + 1] + prices[sell] - prices[buy]);
            }
            best[sell + 1] = most;
        }
        return best[days];
    }
}
