# It raises the types that Python also raises by accident.
# Flags: --no-bench --bounds
# Expect: ok    on and past the bounds
def maxProfit(prices):
    if len(prices) > 30_000:
        raise MemoryError("too many days")
    if any(price < 0 for price in prices):
        raise IndexError("too low")
    assert all(price <= 10_000 for price in prices)
    return sum(max(0, b - a) for a, b in zip(prices, prices[1:]))
