# It uses, with no import, names that LeetCode provides. The driver below it finds no input.
# Expect: line 11 stopped with IndexError
# Flags: -p 7,1,5,3,6,4
def maxProfit(prices):
    cash, holding = 0, -maxsize
    for price in copy.copy(prices):
        cash, holding = max(cash, holding + price), max(holding, cash - price)
    return cash + randint(0, 0) + median([0])


print(maxProfit(list(map(int, stdin.readlines()[0].split()))))
