// A free function, by value, that prints as it goes; a main of its own; a name that std also has.
// Flags: -p 7,1,5,3,6,4
// Expect: portfolioTradingReport: not found
#include <iostream>
#include <vector>

int count = 0;

long long maxProfit(std::vector<int> prices) {
  std::cout << "call " << ++count << '\n';
  long long total = 0;
  for (std::size_t i = 1; i < prices.size(); ++i) {
    if (prices[i] > prices[i - 1]) total += prices[i] - prices[i - 1];
  }
  return total;
}

int main() { std::cout << maxProfit({7, 1, 5}) << '\n'; }
