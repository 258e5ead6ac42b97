# Mistake: it makes only one trade. It also takes the first of equal days, which a shorter series
# shows, but that must not hide the lost profit.
# Expect: prices = [0,1,0,1]
# Expect: The trades earn 1, but the most is 2.
# Expect: the latest days
def portfolioTradingReport(prices):
    lines, best, buy = [], 0, 0
    for day, price in enumerate(prices):
        if price < prices[buy]:
            buy = day
        if price - prices[buy] > best:
            best = price - prices[buy]
            lines = [f"BUY {buy} {prices[buy]} SELL {day} {price} PROFIT {best}"]
    return lines + [f"TOTAL PROFIT {best}"]
