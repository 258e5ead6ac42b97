// The canonical rule, word for word: walk down to a buy day, then up to a sell day.
// O(days) time, O(1) space.
#include "library/instance.hpp"

namespace trading {

class RunScanner final : public Solver {
  static void scan(Prices prices, auto onTrade) {
    const Day lastDay = static_cast<Day>(prices.size()) - 1;
    Day day = 0;
    while (day < lastDay) {
      while (day < lastDay && prices[day + 1] <= prices[day]) ++day;
      const Day buyDay = day;
      while (day < lastDay && prices[day + 1] >= prices[day]) ++day;
      if (prices[day] > prices[buyDay]) onTrade(Trade{buyDay, prices[buyDay], day, prices[day]});
    }
  }

  Profit doMaxProfit(Prices prices) const override {
    Profit total = 0;
    scan(prices, [&](const Trade& trade) { total += trade.profit(); });
    return total;
  }

  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override {
    std::size_t count = 0;
    scan(prices, [&](const Trade& trade) { out[count++] = trade; });
    return count;
  }

 public:
  RunScanner() : Solver("run-scanner", "walk down to a buy day, then up to a sell day; repeat") {}
};

template const Solver& instance<RunScanner>();

}  // namespace trading
