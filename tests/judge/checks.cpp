#include "tests/judge/checks.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include <trading/trading.hpp>

#include "bench/shapes.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/generators.hpp"

namespace kata_try {
namespace {

using namespace trading;
using bench::makeSeries;
using checks::zigzag;

constexpr Limits kata;
constexpr Price top = kata.maxPrice;
constexpr checks::PriceRange range{kata.minPrice, top};

std::vector<Series> draw(const rc::Gen<Series>& generator, int count) {
  std::vector<Series> drawn(count);
  for (int seed = 0; seed < count; ++seed) {
    drawn[seed] = generator(rc::Random(seed), seed * rc::kNominalSize / count).value();
  }
  return drawn;
}

Series plateau(Price first, Price between, Price last, std::size_t days = kata.maxDays) {
  Series prices(days, between);
  prices.front() = first;
  prices.back() = last;
  return prices;
}

std::vector<Series> longest() {
  std::vector<Series> all;
  for (const Extreme& extreme : extremes(kata.maxDays)) all.push_back(extreme.prices);
  for (Series& drawn : draw(checks::longestSeries(range), 6)) all.push_back(std::move(drawn));
  return all;
}

// Round numbers are where arrays end, and where code changes its method.
std::vector<Series> aroundRoundLengths() {
  std::set<std::size_t> round{3000, 15'000, 25'000, kata.maxDays - 1};
  for (std::size_t days = 8; days < kata.maxDays; days *= 2) round.insert(days);
  for (std::size_t days = 10; days < kata.maxDays; days *= 10)
    round.insert({days, 2 * days, 5 * days});
  std::vector<Series> all;
  for (const std::size_t middle : round) {
    for (std::size_t days = middle - 1; days <= std::min(middle + 1, kata.maxDays); ++days) {
      for (const char* shape : {"walk", "zigzag"}) {
        all.push_back(makeSeries(shape, days, static_cast<unsigned>(days)));
        all.back().back() = top;  // so that the last day matters
      }
    }
  }
  return all;
}

std::vector<Series> onAndPastTheBounds() {
  std::vector<Series> all{{0}, {top}, plateau(0, 5, top), plateau(5, 5, 5, kata.maxDays + 1)};
  for (const Price bad : {kata.minPrice - 1, top + 1}) {
    all.insert(
        all.end(),
        {{bad}, {bad, 5, 5}, {5, bad, 5}, {5, 5, bad}, {5, 6, bad, 6, 5}, plateau(5, 5, bad)});
  }
  return all;
}

}  // namespace

std::vector<Extreme> extremes(std::size_t days) {
  std::vector<Extreme> all{
      // The largest total and the most trades, and nearly that in odd steps, which a float loses.
      {"0, 10000, 0, ...", zigzag(days, 0, top)},
      {"0, 9999, 0, ...", zigzag(days, 0, top - 1)},
      // Code uses these prices, or their negatives, as markers.
      {"0, 0, 0, ...", plateau(0, 0, 0, days)},
      {"1, 1, 1, ...", plateau(1, 1, 1, days)},
      {"10000, 10000, 10000, ...", plateau(top, top, top, days)},
      // The latest buy, the longest trade, the highest buy, a last fall and the lowest sale.
      {"0, 0, ..., 10000", plateau(0, 0, top, days)},
      {"0, 1, 1, ..., 10000", plateau(0, 1, top, days)},
      {"9999, 10000, 9999, ...", zigzag(days, top - 1, top)},
      {"10000, 0, 10000, ...", zigzag(days, top, 0)},
      {"0, 1, 0, ...", zigzag(days, 0, 1)},
  };
  for (const std::string& shape : bench::shapeNames())
    all.push_back({shape + " prices", makeSeries(shape, days, 0)});
  return all;
}

std::vector<Check> makeChecks(bool withBounds) {
  std::vector<Series> examples;
  for (const auto& example : checks::examples()) examples.push_back(example.prices);
  std::vector<Check> all{{"the problem's examples", examples},
                         {"extremes at 30,000 days", longest()},
                         {"every series up to 7 days", checks::allSmallSeries()},
                         {"random series", draw(checks::shortSeries(range), 1000)},
                         {"lengths near round numbers", aroundRoundLengths()}};
  if (withBounds) all.insert(all.begin() + 1, {"on and past the bounds", onAndPastTheBounds()});
  for (Check& check : all) std::erase(check.inputs, Series{});
  all.insert(all.begin(), Check{"the empty list", {Series{}}});
  return all;
}

bool isWithinBounds(const Series& prices) {
  return prices.size() <= kata.maxDays && std::ranges::all_of(prices, [](Price price) {
           return price >= kata.minPrice && price <= top;
         });
}

std::string rightAnswer(Function function, const Series& prices) {
  const checks::Plan plan = checks::bestPlanByPieces(prices);
  if (function == Function::total) return std::to_string(checks::profitOf(plan)) + '\n';
  std::string buffer(maxReportSize(plan.size()), '\0');
  return std::string(writeReport(plan, buffer));
}

}  // namespace kata_try
