// It turns a slip into a refusal, though it is a function of the library's that throws that.
// Flags: --bounds -p -1
// Expect: an exception: a price is out of bounds
int maxProfit(vector<int>& prices) try {
  return vector<int>(10001).at(prices[0]);
} catch (const out_of_range&) {
  throw_with_nested(invalid_argument("a price is out of bounds"));
}
