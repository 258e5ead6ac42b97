#include "bench/expected.hpp"

// The model answer has a namespace here, so that its names cannot clash with those of an answer
// that is timed against it. Its headers must stay outside that.
#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace interview {
#include "solutions/interview/answer.cpp"
}

namespace trading::bench {
namespace {

std::size_t hashOf(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

std::size_t hashOf(std::span<const Trade> trades) {
  return hashOf(
      std::string_view(reinterpret_cast<const char*>(trades.data()), trades.size_bytes()));
}

std::string textOf(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).push_back('\n');
  return text;
}

}  // namespace

std::vector<std::string> interviewReport(Prices prices) {
  return interview::report(interview::Greedy(), prices);
}

Expected::Expected(std::vector<Price> prices) : prices_(std::move(prices)) {
  std::vector<Trade> trades;
  for (const auto [buy, sell] : interview::Greedy().findTrades(prices_)) {
    trades.push_back({buy, prices_[buy], sell, prices_[sell]});
    total_ += trades.back().profit();
  }
  tradeCount_ = trades.size();
  tradesHash_ = hashOf(trades);
}

bool Expected::matches(std::span<const Trade> trades) const {
  return hashOf(trades) == tradesHash_;
}

bool Expected::matches(std::string_view report) const { return hashOf(report) == text().hash; }

bool Expected::matches(const std::vector<std::string>& lines) const {
  return matches(textOf(lines));
}

Expected::Text Expected::text() const {
  if (!text_) {
    const std::string report = textOf(interviewReport(prices_));
    text_ = Text{report.size(), hashOf(report)};
  }
  return *text_;
}

}  // namespace trading::bench
