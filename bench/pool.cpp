#include "bench/pool.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <trading/trading.hpp>

#include "bench/baselines.hpp"

namespace trading::bench {

Pool::Pool(const std::vector<std::vector<Price>>& series)
    : days_(series[0].size()), trades_(maxTradeCount(days_)), text_(maxReportSize(trades_.size())) {
  for (const std::vector<Price>& one : series) {
    prices_.insert(prices_.end(), one.begin(), one.end());
    prices_.resize(prices_.size() + gap);
    // The interview answer shares no code with the library.
    const std::vector<std::string> lines = interviewReport(one);
    std::string& report = reports_.emplace_back();
    for (const std::string& line : lines) report += line + '\n';
    tradeCount_ += lines.size() - 1;
    textSize_ += report.size();
  }
}

Work Pool::work(std::size_t turn) {
  return {prices(turn),      days_,        trades_.data(),
          text_.data(),      text_.size(), tradeCount_ / size(),
          textSize_ / size()};
}

std::string_view Pool::rightResult(std::string_view job, std::size_t turn) const {
  const std::string_view report = reports_[turn];
  return job == "total" ? report.substr(report.rfind(' ') + 1) : report;
}

Pool& poolOf(Shape shape, std::size_t days, std::size_t size) {
  if (size == 0) size = poolSize * std::max<std::size_t>(1, kataDays / days);
  static std::map<std::tuple<Shape, std::size_t, std::size_t>, Pool> pools;
  const std::tuple key(shape, days, size);
  if (!pools.contains(key)) {
    std::vector<std::vector<Price>> series(size);
    for (unsigned seed = 0; seed < size; ++seed) series[seed] = makeSeries(shape, days, seed);
    pools.emplace(key, series);
  }
  return pools.at(key);
}

}  // namespace trading::bench
