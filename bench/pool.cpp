#include "bench/pool.hpp"

#include <map>
#include <stdexcept>

#include <trading/trading.hpp>

#include "bench/yardsticks.hpp"

namespace trading::bench {

const std::vector<Case>& poolOf(const PoolSpec& spec) {
  static std::map<PoolSpec, std::vector<Case>> pools;
  std::vector<Case>& pool = pools[spec];
  if (!pool.empty()) return pool;

  // The prices first, so that they lie side by side and share the cache evenly.
  pool.resize(spec.size);
  for (unsigned seed = 0; seed < spec.size; ++seed) {
    pool[seed].prices = makeSeries(spec.shape, spec.days, seed);
  }
  for (Case& series : pool) {
    series.trades = solverNamed("run-scanner").findTrades(series.prices);
    for (const Trade& trade : series.trades) series.total += trade.profit();
    series.text = joinLines(reportLines(series.trades));
    if (series.text != joinLines(interviewReport(series.prices))) {
      throw std::logic_error("wrong result: the library and the interview answer disagree");
    }
  }
  return pool;
}

std::string joinLines(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).push_back('\n');
  return text;
}

}  // namespace trading::bench
