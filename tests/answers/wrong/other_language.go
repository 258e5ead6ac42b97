// Exit: 2
// Expect: The languages are C++, Java (FILE.java) and Python (FILE.py).
func maxProfit(prices []int) int { return 0 }
