// The lists of prices that a benchmark's calls take turns over, and the check of their results.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bench/expected.hpp"
#include "bench/shapes.hpp"

namespace trading::bench {

class Series {
 public:
  // The lists must all have the same length.
  explicit Series(const std::vector<std::vector<Price>>& lists);

  std::size_t days() const { return days_; }
  const std::vector<Expected>& expected() const { return *expected_; }  // one for each list

  // A short series is timed in batches of calls, which together have as many days as the kata.
  // Otherwise --counts would see a single call, whose cost depends on chance mispredictions.
  std::int64_t batchSize() const { return batchSize_; }

  Prices next() {
    const Prices prices(&prices_[start_], days_);
    start_ += stride_;
    if (start_ == prices_.size()) start_ = 0;
    return prices;
  }

  // Calls `solve` on each list, and fails the benchmark if a result is wrong. Before the timed
  // loop, this also warms the caches.
  void check(benchmark::State& state, const auto& solve) {
    for (const Expected& right : expected()) {
      if (!right.matches(solve(next()))) return reportWrongResult(state);
    }
  }

 private:
  static void reportWrongResult(benchmark::State& state);

  std::size_t days_;
  std::int64_t batchSize_;
  std::size_t stride_;  // from the start of one list to that of the next
  std::vector<Price> prices_;
  std::shared_ptr<const std::vector<Expected>> expected_;
  std::size_t start_ = 0;  // of the next list
};

// The kata's 30,000, or the value of the environment variable TRADING_BENCH_DAYS.
std::size_t usualDays();

// Without a count, there are enough lists that a branch predictor cannot learn them.
Series seriesOf(const std::string& shape, std::size_t days = usualDays());
Series seriesOf(const std::string& shape, std::size_t days, std::size_t listCount);

// Unless the environment variable TRADING_BENCH_EXTRAS is 0, as ./kata bench has it without --full.
bool areExtrasWanted();

struct Input {
  std::string name;  // the shape, or a length such as 300-days
  std::size_t days;
  std::function<Series()> series;
};

// Each shape at the usual length. Then uniform prices in each factor of ten below the kata's
// length, because the tuned code branches on the number of days.
std::vector<Input> inputs();

}  // namespace trading::bench
