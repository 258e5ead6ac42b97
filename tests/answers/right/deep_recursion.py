# Names that it never imports, recursion 30,000 calls deep, a print, and a main block.
# Flags: --budget 120
# Expect: Solution().maxProfit(prices) takes about
# Expect: PASSED
sys.setrecursionlimit(2000)


class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        @cache
        def best(day: int) -> int:
            return 0 if day < 1 else best(day - 1) + max(0, prices[day] - prices[day - 1])

        return best(len(prices) - 1)


print(Solution().maxProfit([1, 3]))
if __name__ == "__main__":
    raise RuntimeError("this must not run")
