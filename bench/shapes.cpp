#include "bench/shapes.hpp"

#include <algorithm>
#include <random>

#include <trading/validated.hpp>

namespace trading::bench {

std::vector<Price> makeSeries(Shape shape, std::size_t days, unsigned seed) {
  constexpr Price top = Limits{}.maxPrice;
  // The standard fixes this engine's output, but not that of its distributions.
  std::mt19937 engine(seed);
  const auto below = [&](unsigned limit) { return static_cast<Price>(engine() % limit); };

  std::vector<Price> prices(days);
  Price price = top / 2;
  for (std::size_t day = 0; day < days; ++day) {
    const auto climbed = static_cast<Price>(day * (top + 1) / days);
    // clang-format off
    switch (shape) {
      case Shape::uniform: price = below(top + 1); break;
      case Shape::walk:    price = std::clamp(price + below(5) - 2, 0, top); break;
      case Shape::zigzag:  price = below(top / 2) + (day % 2 == 0 ? 0 : top / 2); break;
      case Shape::rising:  price = climbed; break;
      case Shape::falling: price = top - climbed; break;
      case Shape::flat:    break;
    }
    // clang-format on
    prices[day] = price;
  }
  return prices;
}

}  // namespace trading::bench
