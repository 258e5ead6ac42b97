# Exit: 2
# Expect: That is Python 2
def maxProfit(prices):
    return sum(max(0, prices[day] - prices[day - 1]) for day in xrange(1, len(prices)))
