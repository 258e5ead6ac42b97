# Right, but it searches the past again whenever the price is 1.
# Flags: --no-bench --budget 0.1
# Expect: days of 1, 1, 1, ... took
def maxProfit(prices):
    total = 0
    for day in range(1, len(prices)):
        if prices[day] == 1:
            prices[:day].count(1)
        total += max(0, prices[day] - prices[day - 1])
    return total
