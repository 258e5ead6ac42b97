// The model answer, built as a baseline. It has a namespace here, so that its names cannot clash
// with those of an answer that is being timed against it. Its headers must stay outside that.
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "bench/baselines.hpp"

namespace interview {
#include "solutions/interview/answer.cpp"  // NOLINT(bugprone-suspicious-include)
}

namespace trading::bench {

std::vector<std::string> interviewReport(Prices prices) {
  return interview::report(interview::scanner, prices);
}

std::vector<Trade> interviewTrades(Prices prices) {
  std::vector<Trade> trades;
  for (const auto [buy, sell] : interview::scanner.findTrades(prices)) {
    trades.push_back({buy, prices[buy], sell, prices[sell]});
  }
  return trades;
}

}  // namespace trading::bench
