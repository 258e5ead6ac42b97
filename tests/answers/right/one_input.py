# One input shows the result, the expected one and the prints.
# Flags: -p 1,2,2,4
# Expect: expected:       3
# Expect: got:            3
# Expect: it printed:     gains [1, 0, 2]
# Expect: Right on this input.
def maxProfit(prices):
    gains = [max(0, b - a) for a, b in pairwise(prices)]
    print("gains", gains)
    return sum(gains)
