// Copy this file, fill in either function or both, and run: ./kata try YOUR_COPY.cpp
// Delete the one that you leave out. docs/problem.md says what they must return.
#include <string>
#include <vector>
using namespace std;

class Solution {
 public:
  int maxProfit(vector<int>& prices) { return 0; }

  vector<string> portfolioTradingReport(vector<int>& prices) { return {"TOTAL PROFIT 0"}; }
};
