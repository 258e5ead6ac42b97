# Mistake: the report under the decorator has no last line. The total is right.
# Flags: --no-bench --total trader.best(prices) --report trader.lines(prices)
# Expect: trader.best(prices)
# Expect: expected:       "TOTAL PROFIT 0"
class Trader:
    def best(self, prices):
        return sum(max(0, b - a) for a, b in zip(prices, prices[1:]))

    def lines(self, prices):
        return []


class Logged:
    def __init__(self, inner):
        self.best, self.lines = inner.best, inner.lines


trader = Logged(Trader())
