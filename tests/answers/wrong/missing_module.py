# Exit: 2
# Expect: It needs a module that is not installed
from no_such_module import gains


def maxProfit(prices):
    return sum(gains(prices))
