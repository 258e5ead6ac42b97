# Only one function is judged, and the others that look like answers are listed.
# Expect: Solution().maxProfit(prices)
# Expect: Not checked: Solution.maxProfit at line 6; Solution.maxProfit2 at line 12; Brute.maxProfit at line 17
# Flags: -p 7,1,5,3,6,4
class Solution:
    def maxProfit(self, prices):
        return -1

    def maxProfit(self, prices):
        return sum(max(0, b - a) for a, b in zip(prices, prices[1:]))

    def maxProfit2(self, prices):
        return -2


class Brute:
    def maxProfit(self, prices):
        return -3
