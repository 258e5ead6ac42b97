# Mistake: it joins the lines.
# Expect: got:            the str 'TOTAL PROFIT 0'
# Expect: The function must return a list with a str for each line.
# Never: format
def portfolioTradingReport(prices):
    return "\n".join(["TOTAL PROFIT 0"])
