// The series that a benchmark's calls take turns over, with room for a result and a check of it.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bench/shapes.hpp"

namespace trading::bench {

// What to put in a pool.
struct Input {
  std::string name;
  std::string shape = "uniform";
  std::size_t days = kataDays;
  std::size_t seriesCount = 0;     // 0 for enough that a branch predictor cannot learn them
  std::vector<Price> ownPrices{};  // in place of the shape
  // If there is one, it runs before each call with the clock stopped, and gives the prices to use.
  std::function<Prices(Prices)> prepare{};
};

// A copy has prices and buffers of its own, at other addresses.
class Pool {
 public:
  explicit Pool(const Input& input);

  std::size_t size() const { return seriesCount_; }
  std::size_t days() const { return days_; }
  std::size_t averageTradeCount() const { return averageTradeCount_; }
  std::size_t averageTextSize() const { return averageTextSize_; }

  // Room for any result.
  std::span<Trade> tradeBuffer();
  std::span<char> textBuffer();

  void startAt(std::size_t turn) { nextTurn_ = turn % size(); }

  Prices nextUnprepared() {
    turn_ = nextTurn_;
    nextTurn_ = turn_ + 1 == seriesCount_ ? 0 : turn_ + 1;
    return {&prices_[turn_ * (days_ + gap)], days_};
  }

  Prices next(benchmark::State& state) {
    return prepare_ ? prepared(nextUnprepared(), state) : nextUnprepared();
  }

  // Before a row is timed, it runs once on each series with `checking` on. Otherwise this is a
  // no-op.
  void check(const auto& result) {
    if (checking) [[unlikely]]
      sawWrongResult |= !isRight(result);
  }
  bool checking = false;
  bool sawWrongResult = false;

 private:
  static constexpr std::size_t gap = 4;  // varies the alignment, as separate allocations would

  Prices prepared(Prices prices, benchmark::State& state) const;
  bool isRight(std::string_view text) const { return text == (*reports_)[turn_]; }
  bool isRight(Profit total) const {
    return (*reports_)[turn_].ends_with("TOTAL PROFIT " + std::to_string(total) + '\n');
  }
  bool isRight(std::span<const Trade> trades) const;
  bool isRight(const std::vector<std::string>& lines) const;

  std::size_t days_;
  std::size_t seriesCount_;
  std::function<Prices(Prices)> prepare_;
  std::vector<Price> prices_;
  std::shared_ptr<std::vector<std::string>> reports_;
  std::size_t averageTradeCount_ = 0;
  std::size_t averageTextSize_ = 0;
  std::vector<Trade> trades_;
  std::vector<char> text_;
  std::size_t turn_ = 0;
  std::size_t nextTurn_ = 0;
};

// Made once and kept, so that rivals read the very same memory. Each layout has a copy of its own,
// as far as memory allows.
Pool& poolOf(const Input& input, std::size_t layout = 0);

}  // namespace trading::bench
