# The base class leaves the work to its subclass, so that is the answer.
# Flags: -p 7,1,5,3,6,4
# Expect: DailyGains().maxProfit(prices)
class Solution:
    def maxProfit(self, prices):
        """Each subclass has its own way."""
        raise NotImplementedError("maxProfit")


class DailyGains(Solution):
    def maxProfit(self, prices):
        return sum(max(0, today - yesterday) for yesterday, today in zip(prices, prices[1:]))
