"""The whole answer, as you could write it in an interview. docs/interview.md leads up to it."""
from dataclasses import dataclass
from typing import NamedTuple, Protocol


class Trade(NamedTuple):
    buy_day: int
    sell_day: int


class Solver(Protocol):
    def total(self, prices: list[int]) -> int: ...
    def find_trades(self, prices: list[int]) -> list[Trade]: ...


class Greedy:
    def total(self, prices: list[int]) -> int:
        """Adds up every overnight rise."""
        total = 0
        for day in range(1, len(prices)):
            total += max(0, prices[day] - prices[day - 1])
        return total

    def find_trades(self, prices: list[int]) -> list[Trade]:
        """Walks down to a buy day and then up to a sell day, until the days run out."""
        trades = []
        last_day = len(prices) - 1
        day = 0
        while day < last_day:
            while day < last_day and prices[day + 1] <= prices[day]:
                day += 1
            buy_day = day
            while day < last_day and prices[day + 1] >= prices[day]:
                day += 1
            if prices[day] > prices[buy_day]:
                trades.append(Trade(buy_day, day))
        return trades


def check_bounds(prices: list[int]) -> None:
    if len(prices) > 30_000:
        raise ValueError("more than 30,000 days")
    if not all(0 <= price <= 10_000 for price in prices):
        raise ValueError("a price outside 0 to 10,000")


@dataclass
class Validated:
    """The decorator: a solver that checks the bounds, and then asks another solver."""
    inner: Solver

    def total(self, prices: list[int]) -> int:
        check_bounds(prices)
        return self.inner.total(prices)

    def find_trades(self, prices: list[int]) -> list[Trade]:
        check_bounds(prices)
        return self.inner.find_trades(prices)


solver: Solver = Validated(Greedy())


def max_profit(prices: list[int]) -> int:
    return solver.total(prices)


def portfolio_trading_report(prices: list[int]) -> list[str]:
    lines = []
    total = 0
    for buy, sell in solver.find_trades(prices):
        profit = prices[sell] - prices[buy]
        total += profit
        lines.append(f"BUY {buy} {prices[buy]} SELL {sell} {prices[sell]} PROFIT {profit}")
    lines.append(f"TOTAL PROFIT {total}")
    return lines
