// Mistake: only the check in optional::value, which throws from a header, stops a negative price.
// Flags: --bounds -p -1
// Expect: it is a slip and not a refusal
int maxProfit(vector<int>& prices) { return (prices[0] < 0 ? nullopt : optional(0)).value(); }
