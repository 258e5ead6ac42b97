# Mistake: it prints its results, and returns nothing.
# Flags: -p 3
# Expect: got:            None
# Expect: The function must return an int.
# Expect: The function must return a list with a str for each line.
# Expect: it printed:     TOTAL PROFIT 0
# Never: format
def maxProfit(prices):
    print(0)


def portfolioTradingReport(prices):
    print("TOTAL PROFIT 0")
