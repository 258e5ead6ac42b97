# Mistake: the total is text, and a line is not.
# Flags: -p 3
# Expect: got:            the str '0'
# Expect: got:            a list that holds the tuple ('TOTAL PROFIT', 0)
# Never: format
def maxProfit(prices):
    return "0"


def portfolioTradingReport(prices):
    return [("TOTAL PROFIT", 0)]
