// The judged method is private, uses LeetCode's Pair, and checks the bounds with assert.
// Flags: --no-bench --bounds
// Expect: Solution.maxProfit(prices)
// Expect: Not checked: new FirstTry().maxProfit
class FirstTry {
    int maxProfit(int[] prices) { return -1; }
}

class Solution {
    private static int maxProfit(int[] prices) {
        assert prices.length <= 30000;
        int total = 0;
        for (int day = 0; day < prices.length; day++) {
            assert prices[day] >= 0 && prices[day] <= 10000;
            Pair<Integer, Integer> night = new Pair<>(prices[Math.max(0, day - 1)], prices[day]);
            total += Math.max(0, night.getValue() - night.getKey());
        }
        return total;
    }

    public static void main(String[] args) { System.out.println(maxProfit(new int[0])); }
}
