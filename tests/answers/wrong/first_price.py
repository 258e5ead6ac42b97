# Mistake: the empty list has no first price.
# Expect: IndexError
# Expect: first_price.py:6
# Expect: Only the empty list fails
def maxProfit(prices):
    total, last = 0, prices[0]
    for price in prices:
        total, last = total + max(0, price - last), price
    return total
