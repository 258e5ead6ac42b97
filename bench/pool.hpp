// Series to take turns over, each with its right answer.
#pragma once

#include <string>
#include <vector>

#include "bench/shapes.hpp"

namespace trading::bench {

struct Case {
  std::vector<Price> prices;
  Profit total;
  std::vector<Trade> trades;
  std::string text;
};

struct PoolSpec {
  Shape shape = Shape::uniform;
  std::size_t days = 30'000;
  unsigned size = poolSize;

  auto operator<=>(const PoolSpec&) const = default;
};

// Made on first use and kept, so that every row of a ranking reads the very same memory.
const std::vector<Case>& poolOf(const PoolSpec& spec);

std::string joinLines(const std::vector<std::string>& lines);

}  // namespace trading::bench
