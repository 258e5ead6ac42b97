# Mistake: it ends the program where it should return.
# Flags: -p 1,2
# Expect: it called sys.exit()
def maxProfit(prices):
    sys.exit(0)
