// The compiler warns of the assignment in the condition, but the answer is right.
// Flags: -p 1,5
// Expect: Right on this input.
// Never: warning
int maxProfit(vector<int>& prices) {
  int total = 0, gain;
  for (size_t day = 1; day < prices.size(); ++day) {
    if (gain = max(0, prices[day] - prices[day - 1])) total += gain;
  }
  return total;
}
