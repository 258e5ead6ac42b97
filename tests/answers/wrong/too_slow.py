# Right, but each day copies the rest of the list. Unfinished checks are no pass.
# Flags: --budget 1
# Expect: LEFT  lengths near round numbers
# Expect: INCOMPLETE
def maxProfit(prices):
    total = 0
    while len(prices) > 1:
        total += max(0, prices[1] - prices[0])
        prices = prices[1:]
    return total
