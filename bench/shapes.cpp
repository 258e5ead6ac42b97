#include "bench/shapes.hpp"

#include <algorithm>
#include <random>

#include <trading/validated.hpp>

namespace trading::bench {
namespace {

constexpr Price top = Limits{}.maxPrice;

// What a shape may use to choose a day's price.
struct Today {
  std::size_t day;
  std::size_t days;
  Price yesterday;
  std::mt19937 engine;

  // The standard fixes this engine's output, but not that of its distributions.
  Price randomBelow(unsigned limit) { return static_cast<Price>(engine() % limit); }
  Price climb() const { return static_cast<Price>(day * (top + 1) / days); }
};

struct Shape {
  const char* name;
  Price (*priceOf)(Today& today);
};

constexpr Shape shapes[] = {
    {"uniform", [](Today& today) { return today.randomBelow(top + 1); }},
    {"walk",
     [](Today& today) { return std::clamp(today.yesterday + today.randomBelow(5) - 2, 0, top); }},
    {"zigzag",
     [](Today& today) { return today.randomBelow(top / 2) + (today.day % 2 == 0 ? 0 : top / 2); }},
    {"rising", [](Today& today) { return today.climb(); }},
    {"falling", [](Today& today) { return top - today.climb(); }},
    {"flat", [](Today& today) { return today.yesterday; }},
};

}  // namespace

std::vector<std::string> shapeNames() {
  std::vector<std::string> names;
  for (const Shape& shape : shapes) names.emplace_back(shape.name);
  return names;
}

std::vector<Price> makeSeries(const std::string& shape, std::size_t days, unsigned seed) {
  const Shape* const found = std::ranges::find(shapes, shape, &Shape::name);
  if (found == std::end(shapes)) throw std::invalid_argument("no shape is named " + shape);
  std::vector<Price> prices(days);
  for (Today today{0, days, top / 2, std::mt19937(seed)}; today.day < days; ++today.day) {
    prices[today.day] = found->priceOf(today);
    today.yesterday = prices[today.day];
  }
  return prices;
}

}  // namespace trading::bench
