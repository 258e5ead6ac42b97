# Exit: 2
# Expect: missing_colon.py", line 3
def maxProfit(prices)
    return 0
