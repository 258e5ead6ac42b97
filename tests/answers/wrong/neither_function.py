# Exit: 2
# Expect: def maxProfit(prices): return Solution().best(prices)
class Solution:
    def best(self, prices):
        return 0
