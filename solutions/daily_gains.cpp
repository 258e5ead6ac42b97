// Collect every overnight rise; a trade is a chain of them. No branch depends on a price, so
// there is nothing for the CPU to mispredict. O(days) time, O(1) space.
#include <algorithm>

#include "library/instance.hpp"

namespace trading {

class DailyGains final : public Solver {
  Profit doMaxProfit(Prices prices) const override {
    Profit total = 0;
    for (std::size_t day = 1; day < prices.size(); ++day) {
      total += Profit{std::max(prices[day], prices[day - 1])} - prices[day - 1];
    }
    return total;
  }

  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override {
    // Every day is pencilled in as the next end of a trade, and stays only if `ends` moves on.
    // Even ends are buys and odd ends are sells.
    const Day lastDay = static_cast<Day>(prices.size()) - 1;
    std::size_t ends = 0;
    const auto pencilIn = [&](Day day) {
      static constexpr Day Trade::* dayOfEnd[] = {&Trade::buyDay, &Trade::sellDay};
      out[ends / 2].*dayOfEnd[ends % 2] = day;
    };

    bool held = false;
    for (Day day = 0; day < lastDay; ++day) {
      const bool rises = prices[day + 1] > prices[day];
      const bool flat = prices[day + 1] == prices[day];
      const bool keep = rises | (held & flat);  // || and && would branch
      pencilIn(day);
      ends += keep != held;
      held = keep;
    }
    if (held) pencilIn(lastDay);

    const std::size_t count = (ends + 1) / 2;
    for (Trade& trade : out.first(count)) {
      trade.buyPrice = prices[trade.buyDay];
      trade.sellPrice = prices[trade.sellDay];
    }
    return count;
  }

 public:
  DailyGains() : Solver("daily-gains", "add every overnight rise; chain the rises into trades") {}
};

template const Solver& instance<DailyGains>();

}  // namespace trading
