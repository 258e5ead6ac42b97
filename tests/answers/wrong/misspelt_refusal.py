# Mistake: the name of the exception is misspelt, so what is raised is a NameError.
# Flags: --bounds -p 10001
# Expect: NameError
# Expect: it is a slip and not a refusal
def maxProfit(prices):
    if max(prices) > 10_000:
        raise ValueErorr("too high")
    return 0
