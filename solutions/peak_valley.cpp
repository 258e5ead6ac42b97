// Find the turning points, then pair them. With a wall before the first day and a cliff after the
// last, they run valley, peak, valley, peak. O(days) time, O(1) space.
#include "library/instance.hpp"

namespace trading {

class PeakValley final : public Solver {
  static void findTurns(Prices prices, auto onValley, auto onPeak) {
    const Day days = static_cast<Day>(prices.size());
    bool cameUp = false;
    for (Day day = 0; day < days; ++day) {
      const bool isLast = day + 1 == days;
      if (!isLast && prices[day + 1] == prices[day]) continue;  // a plateau turns on its last day
      const bool goesUp = !isLast && prices[day + 1] > prices[day];
      if (!cameUp && goesUp) onValley(day);
      if (cameUp && !goesUp) onPeak(day);
      cameUp = goesUp;
    }
  }

  Profit doMaxProfit(Prices prices) const override {
    Profit valleys = 0;
    Profit peaks = 0;
    findTurns(
        prices, [&](Day valley) { valleys += prices[valley]; },
        [&](Day peak) { peaks += prices[peak]; });
    return peaks - valleys;
  }

  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override {
    std::size_t count = 0;
    Day valley = 0;
    findTurns(
        prices, [&](Day day) { valley = day; },
        [&](Day peak) { out[count++] = {valley, prices[valley], peak, prices[peak]}; });
    return count;
  }

 public:
  PeakValley() : Solver("peak-valley", "pair the turning points: the peaks less the valleys") {}
};

template const Solver& instance<PeakValley>();

}  // namespace trading
