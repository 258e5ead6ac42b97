# Mistake: working in blocks, it drops a last block that holds a single day.
# Expect: ok    extremes at 30,000 days
# Expect: FAIL  lengths near round numbers  wrong answer
# Expect: (4097 days, saved in
def maxProfit(prices):
    days = len(prices) - 1 if len(prices) % 4096 == 1 else len(prices)
    return sum(max(0, b - a) for a, b in pairwise(prices[:days]))
