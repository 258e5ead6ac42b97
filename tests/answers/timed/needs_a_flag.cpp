// It compiles only if CXXFLAGS defines NOTHING. Its large global must not stop the timing.
int spare[40'000'000];

int maxProfit(vector<int>& prices) {
  int total = spare[prices.size()];
  for (size_t day = 1; day < prices.size(); ++day) {
    total += max(NOTHING, prices[day] - prices[day - 1]);
  }
  return total;
}
