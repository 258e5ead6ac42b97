# Mistake: a bad price is left out, and a raise statement in Python's own library then stops it.
# Flags: --bounds -p 10001
# Expect: StatisticsError
# Expect: it is a slip and not a refusal
def maxProfit(prices):
    return 0 * statistics.median(price for price in prices if price <= 10_000)
