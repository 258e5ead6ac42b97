# Mistake: only an index stops a high price.
# Flags: --bounds -p 10001
# Expect: IndexError
# Expect: it is a slip and not a refusal
def maxProfit(prices):
    return ([0] * 10_001)[prices[0]]
