// Mistake: it swallows its own refusal, and then slips with an exception of the same type.
// Flags: --bounds -p -1
// Expect: it is a slip and not a refusal
int maxProfit(vector<int>& prices) {
  try {
    if (prices[0] < 0) throw out_of_range("a negative price");
  } catch (const out_of_range&) {
  }
  return vector<int>(10001).at(prices[0]);
}
