// One loop and one variable of state: buyDay says whether a share is held, and since when.
// O(days) time, O(1) space.
#include "library/instance.hpp"

namespace trading {

class Runner final : public Solver {
  static void run(Prices prices, auto onTrade) {
    constexpr Day noShare = -1;
    const Day lastDay = static_cast<Day>(prices.size()) - 1;  // signed: -1 for the empty list
    Day buyDay = noShare;
    for (Day runner = 0; runner < lastDay; ++runner) {
      if (buyDay == noShare) {
        if (prices[runner + 1] > prices[runner]) buyDay = runner;
      } else if (prices[runner + 1] < prices[runner]) {
        onTrade(Trade{buyDay, prices[buyDay], runner, prices[runner]});
        buyDay = noShare;
      }
    }
    // A share still held was bought before a rise and has seen no fall, so it sells at a profit.
    if (buyDay != noShare) onTrade(Trade{buyDay, prices[buyDay], lastDay, prices[lastDay]});
  }

  Profit doMaxProfit(Prices prices) const override {
    Profit total = 0;
    run(prices, [&](const Trade& trade) { total += trade.profit(); });
    return total;
  }

  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override {
    std::size_t count = 0;
    run(prices, [&](const Trade& trade) { out[count++] = trade; });
    return count;
  }

 public:
  Runner() : Solver("runner", "one loop: buy before a rise, sell before a fall") {}
};

template const Solver& instance<Runner>();

}  // namespace trading
