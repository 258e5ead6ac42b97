// Macros that would wreck the harness if they reached it, and headers that it never includes.
// Flags: -p 7,1,5,3,6,4
// Expect: Right on this input.
#define int long long
#define first x
#define next(i) ((i) + 1)
#define text 1
#define all(v) v.begin(), v.end()
#include <vector>

int maxProfit(vector<int>& prices) {
  valarray<int> gains(prices.size());
  for (int i = 0; next(i) < ssize(prices); ++i) gains[i] = max(0LL, prices[next(i)] - prices[i]);
  return prices.empty() ? 0 : gains.sum();
}

signed main() { cout << setw(4) << mt19937()() << chrono::seconds(1).count(); }
