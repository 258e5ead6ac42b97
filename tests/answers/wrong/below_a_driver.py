# Mistake: only one trade. The line above it, which reads input, must not hide it.
# Expect: wrong answer
days = int(input())


def maxProfit(prices):
    return max((b - a for a, b in zip(prices, prices[1:]) if b > a), default=0)
