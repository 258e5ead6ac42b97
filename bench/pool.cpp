#include "bench/pool.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include <trading/trading.hpp>

#include "bench/baselines.hpp"
#include "bench/plain_report.hpp"

namespace trading::bench {
namespace {

std::string textOf(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

std::size_t seriesCountOf(const Input& input) {
  if (!input.ownPrices.empty()) return 1;
  if (input.seriesCount != 0) return input.seriesCount;
  return poolSize * std::max<std::size_t>(1, kataDays / input.days);
}

}  // namespace

Pool::Pool(const Input& input)
    : days_(input.days),
      seriesCount_(seriesCountOf(input)),
      prepare_(input.prepare),
      reports_(std::make_shared<std::vector<std::string>>()) {
  for (unsigned seed = 0; seed < seriesCount_; ++seed) {
    const std::vector<Price> series =
        input.ownPrices.empty() ? makeSeries(input.shape, days_, seed) : input.ownPrices;
    prices_.insert(prices_.end(), series.begin(), series.end());
    prices_.resize(prices_.size() + gap);
    // The interview answer shares no code with the library, so it says what is right.
    const std::vector<Trade> trades = interviewTrades(series);
    reports_->push_back(textOf(plainReport(trades)));
    averageTradeCount_ += trades.size();
    averageTextSize_ += reports_->back().size();
  }
  averageTradeCount_ /= seriesCount_;
  averageTextSize_ /= seriesCount_;
}

std::span<Trade> Pool::tradeBuffer() {
  if (trades_.empty()) trades_.resize(maxTradeCount(days_));
  return trades_;
}

std::span<char> Pool::textBuffer() {
  if (text_.empty()) text_.resize(maxReportSize(maxTradeCount(days_)));
  return text_;
}

Prices Pool::prepared(Prices prices, benchmark::State& state) const {
  state.PauseTiming();
  prices = prepare_(prices);
  state.ResumeTiming();
  return prices;
}

bool Pool::isRight(std::span<const Trade> trades) const { return isRight(reportLines(trades)); }
bool Pool::isRight(const std::vector<std::string>& lines) const { return isRight(textOf(lines)); }

Pool& poolOf(const Input& input, std::size_t layout) {
  constexpr std::size_t mostPricesInAllCopies = 4'000'000;
  static std::map<std::tuple<std::string, std::size_t, std::size_t, bool>, std::deque<Pool>> pools;
  std::deque<Pool>& copies =
      pools[{input.name, input.days, input.seriesCount, input.prepare != nullptr}];
  if (copies.empty()) copies.emplace_back(input);
  const std::size_t prices = copies[0].size() * copies[0].days();
  const std::size_t copy = layout % std::max<std::size_t>(1, mostPricesInAllCopies / prices);
  while (copies.size() <= copy) copies.push_back(copies[0]);
  return copies[copy];
}

}  // namespace trading::bench
