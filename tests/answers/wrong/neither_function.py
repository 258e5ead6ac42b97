# Exit: 2
# Expect: say what to call with --total 'EXPRESSION'
class Solution:
    def best(self, prices):
        return 0
