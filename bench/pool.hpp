// Series of one length to take turns over, each with its right report.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bench/compare/contender.hpp"
#include "bench/shapes.hpp"

namespace trading::bench {

class Pool {
 public:
  explicit Pool(const std::vector<std::vector<Price>>& series);

  std::size_t size() const { return reports_.size(); }
  std::size_t days() const { return days_; }
  const Price* prices(std::size_t turn) const { return &prices_[turn * (days_ + gap)]; }
  Work work(std::size_t turn);
  std::string_view rightResult(std::string_view job, std::size_t turn) const;

 private:
  static constexpr std::size_t gap = 4;  // varies the alignment, as separate allocations would

  std::size_t days_;
  std::vector<Price> prices_;
  std::vector<std::string> reports_;
  std::vector<Trade> trades_;
  std::vector<char> text_;
  std::size_t tradeCount_ = 0;
  std::size_t textSize_ = 0;
};

// Made once and kept, so that rivals read the very same memory. Without a size, there are enough
// series that a branch predictor cannot learn them.
Pool& poolOf(Shape shape, std::size_t days = kataDays, std::size_t size = 0);

}  // namespace trading::bench
