"""The whole answer, as you could write it in an interview. docs/interview.md leads up to it."""
from dataclasses import dataclass
from typing import NamedTuple, Protocol


class Trade(NamedTuple):
    buy_day: int
    sell_day: int


class Solver(Protocol):
    def find_trades(self, prices: list[int]) -> list[Trade]: ...


class RunScanner:
    """Walks down to a buy day and then up to a sell day, until the days run out."""

    def find_trades(self, prices: list[int]) -> list[Trade]:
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


@dataclass
class Validated:
    """The decorator: a solver that checks the bounds, and then asks another solver."""
    inner: Solver

    def find_trades(self, prices: list[int]) -> list[Trade]:
        if len(prices) > 30_000:
            raise ValueError("more than 30,000 days")
        if not all(0 <= price <= 10_000 for price in prices):
            raise ValueError("a price outside 0 to 10,000")
        return self.inner.find_trades(prices)


solver: Solver = Validated(RunScanner())


def max_profit(prices: list[int]) -> int:
    return sum(prices[sell] - prices[buy] for buy, sell in solver.find_trades(prices))


def portfolio_trading_report(prices: list[int]) -> list[str]:
    lines = []
    total = 0
    for buy, sell in solver.find_trades(prices):
        profit = prices[sell] - prices[buy]
        total += profit
        lines.append(f"BUY {buy} {prices[buy]} SELL {sell} {prices[sell]} PROFIT {profit}")
    lines.append(f"TOTAL PROFIT {total}")
    return lines
