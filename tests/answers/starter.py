# Copy this file, fill in either function or both, and run: ./kata try YOUR_COPY.py
# Delete the one that you leave out. docs/problem.md says what they must return.
from typing import List


class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        return 0

    def portfolioTradingReport(self, prices: List[int]) -> List[str]:
        return ["TOTAL PROFIT 0"]
