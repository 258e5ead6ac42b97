# Two threads add up the nights, and a pool of threads needs the main thread to be alive.
# Flags: -p 7,1,5,3,6,4
# Expect: Right on this input.
from concurrent.futures import ThreadPoolExecutor


def maxProfit(prices):
    with ThreadPoolExecutor(2) as pool:
        return sum(pool.map(lambda today, tomorrow: max(0, tomorrow - today), prices, prices[1:]))
