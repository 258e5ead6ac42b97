# Exit: 2
# Expect: Solution().maxProfit(prices) cannot be called
class Solution:
    def maxProfit(prices):
        return 0
