# Mistake: the check of the bounds lets 10,001 through.
# Flags: --bounds
# Expect: FAIL  on and past the bounds      no exception
# Expect: prices = [10001]
def maxProfit(prices):
    if len(prices) > 30_000 or any(not 0 <= price <= 10_001 for price in prices):
        raise ValueError("out of bounds")
    return sum(max(0, b - a) for a, b in pairwise(prices))
