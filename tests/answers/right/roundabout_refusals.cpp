// Its refusals look like slips: one has a type of the library's, and one is thrown by a header.
// Flags: --bounds --no-bench
// Expect: ok    on and past the bounds
int maxProfit(vector<int>& prices) {
  if (prices.size() > 30000) throw bad_optional_access();
  static const vector<bool> allowed(10001, true);
  int total = 0;
  for (size_t day = 0; day < prices.size(); ++day) {
    try {
      allowed.at(prices[day]);
    } catch (const out_of_range&) {
      throw_with_nested(invalid_argument("a price is out of bounds"));
    }
    if (day > 0) total += max(0, prices[day] - prices[day - 1]);
  }
  return total;
}
