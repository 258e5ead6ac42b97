// The whole answer, as you could write it in an interview. docs/interview.md leads up to it.
#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

using Prices = std::span<const int>;

struct Trade {
  int buyDay;
  int sellDay;
};

class Solver {
 public:
  virtual ~Solver() = default;
  virtual int total(Prices prices) const = 0;
  virtual std::vector<Trade> findTrades(Prices prices) const = 0;
};

class Greedy : public Solver {
 public:
  // Adds up every overnight rise.
  int total(Prices prices) const override {
    int sum = 0;
    for (std::size_t day = 1; day < prices.size(); ++day) {
      sum += std::max(0, prices[day] - prices[day - 1]);
    }
    return sum;
  }

  // Walks down to a buy day and then up to a sell day, until the days run out.
  std::vector<Trade> findTrades(Prices prices) const override {
    std::vector<Trade> trades;
    const int lastDay = static_cast<int>(prices.size()) - 1;
    for (int day = 0; day < lastDay;) {
      while (day < lastDay && prices[day + 1] <= prices[day]) ++day;
      const int buyDay = day;
      while (day < lastDay && prices[day + 1] >= prices[day]) ++day;
      if (prices[day] > prices[buyDay]) trades.push_back({buyDay, day});
    }
    return trades;
  }
};

// The decorator: a solver that checks the bounds, and then asks another solver.
class Validated : public Solver {
 public:
  explicit Validated(const Solver& inner) : inner_(inner) {}

  int total(Prices prices) const override { return inner_.total(checked(prices)); }

  std::vector<Trade> findTrades(Prices prices) const override {
    return inner_.findTrades(checked(prices));
  }

 private:
  static Prices checked(Prices prices) {
    if (prices.size() > 30'000) throw std::invalid_argument("more than 30,000 days");
    for (const int price : prices) {
      if (price < 0 || price > 10'000) throw std::invalid_argument("a price outside 0 to 10,000");
    }
    return prices;
  }

  const Solver& inner_;
};

std::vector<std::string> report(const Solver& solver, Prices prices) {
  using std::to_string;
  const std::vector<Trade> trades = solver.findTrades(prices);
  std::vector<std::string> lines;
  lines.reserve(trades.size() + 1);
  int total = 0;
  for (const auto [buy, sell] : trades) {
    const int profit = prices[sell] - prices[buy];
    total += profit;
    lines.push_back("BUY " + to_string(buy) + " " + to_string(prices[buy]) + " SELL " +
                    to_string(sell) + " " + to_string(prices[sell]) + " PROFIT " +
                    to_string(profit));
  }
  lines.push_back("TOTAL PROFIT " + to_string(total));
  return lines;
}

const Greedy greedy;
const Validated validated(greedy);

int maxProfit(Prices prices) { return validated.total(prices); }

std::vector<std::string> portfolioTradingReport(Prices prices) { return report(validated, prices); }
