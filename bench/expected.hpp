// The right results for one list of prices. They come from the model answer, which shares no code
// with the library.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <trading/trade.hpp>

namespace trading::bench {

// It compares hashes, because reading whole results would push the prices out of the cache.
class Expected {
 public:
  explicit Expected(std::vector<Price> prices);

  bool matches(Profit total) const { return total == total_; }
  bool matches(std::span<const Trade> trades) const;
  std::size_t tradeCount() const { return tradeCount_; }

  // The report, for prices within the kata's bounds.
  bool matches(std::string_view text) const;
  bool matches(const std::vector<std::string>& lines) const;
  std::size_t textSize() const { return text().size; }

 private:
  struct Text {
    std::size_t size;
    std::size_t hash;
  };
  Text text() const;

  std::vector<Price> prices_;
  Profit total_ = 0;
  std::size_t tradeCount_;
  std::size_t tradesHash_;
  mutable std::optional<Text> text_;  // slow to make, and few benchmarks ask for it
};

// The model answer's report, without its decorator.
std::vector<std::string> interviewReport(Prices prices);

}  // namespace trading::bench
