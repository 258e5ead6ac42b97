// Mistake: only the library's check of an index stops a high price.
// Flags: --bounds -p 10001
// Expect: it is a slip and not a refusal
int maxProfit(vector<int>& prices) { return vector<int>(10001).at(prices[0]); }
