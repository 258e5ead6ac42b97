#include "tests/support/generators.hpp"

#include <rapidcheck.h>

#include <algorithm>

#include "tests/support/examples.hpp"
#include "tests/support/shrink.hpp"

namespace trading::checks {
namespace {

rc::Gen<Price> priceBetween(Profit low, Profit high) {
  return rc::gen::cast<Price>(between(low, high));
}

rc::Gen<Series> seriesOf(rc::Gen<Price> price) {
  return rc::gen::scale(3, rc::gen::container<Series>(std::move(price)));
}

rc::Gen<Series> plateausOf(const rc::Gen<Price>& price) {
  return rc::gen::exec([=] {
    Series prices;
    for (Profit plateaus = *between(1, 6); plateaus > 0; --plateaus) {
      const Profit days = *between(1, 150);
      prices.insert(prices.end(), days, *price);
    }
    return prices;
  });
}

// The largest gains then fall in the same lanes of a vector again and again.
rc::Gen<Series> cyclesOf(const rc::Gen<Price>& price) {
  return rc::gen::exec([=] {
    const Series cycle = *rc::gen::container<Series>(*between(2, 4), price);
    return repeated(cycle, *between(1, 300));
  });
}

rc::Gen<Series> seriesOfAnyLength(PriceRange range) {
  const auto ofMiddleLength =
      rc::gen::mapcat(between(1, kataDays), [=](Profit days) { return longSeries(range, days); });
  return rc::gen::weightedOneOf<Series>(
      {{20, shortSeries(range)}, {1, ofMiddleLength}, {1, longSeries(range, kataDays)}});
}

rc::Seq<Series> simplerThan(const Series& prices) {
  std::vector<Series> simpler;
  offerSimplerSeries(prices, [&](const Series& offer) {
    simpler.push_back(offer);
    return false;
  });
  return rc::seq::fromContainer(std::move(simpler));
}

}  // namespace

rc::Gen<Profit> between(Profit low, Profit high) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

rc::Gen<PriceRange> anyRange() {
  return rc::gen::weightedOneOf<PriceRange>(
      {{1, rc::gen::just(kataRange)}, {2, rc::gen::elementOf(priceRanges())}});
}

rc::Gen<Series> shortSeries(PriceRange range) {
  const auto [low, high] = range;
  const Profit middle = (Profit{low} + high) / 2;
  const auto anywhere = rc::gen::weightedOneOf<Price>(
      {{4, priceBetween(low, high)}, {1, rc::gen::element(low, high)}});
  const auto fewValues = priceBetween(middle - 1, middle + 2);
  const auto extremes = rc::gen::element(low, low + 1, static_cast<Price>(middle), high - 1, high);
  return rc::gen::weightedOneOf<Series>({{1, rc::gen::just(Series{})},
                                         {4, seriesOf(anywhere)},
                                         {4, seriesOf(fewValues)},
                                         {4, seriesOf(extremes)},
                                         {4, cyclesOf(extremes)},
                                         {4, plateausOf(rc::gen::oneOf(fewValues, extremes))}});
}

rc::Gen<Series> longSeries(PriceRange range, std::size_t days) {
  return rc::gen::map(rc::gen::nonEmpty(shortSeries(range)),
                      [=](const Series& pattern) { return repeated(pattern, days); });
}

void showValue(const RandomSeries& prices, std::ostream& out) {
  out << prices.size() << " in all, shown below";
}

rc::Gen<RandomSeries> anySeries(const rc::Gen<PriceRange>& ranges) {
  const auto series = rc::gen::noShrink(rc::gen::mapcat(ranges, &seriesOfAnyLength));
  const auto asRandomSeries = [](Series prices) { return RandomSeries{std::move(prices)}; };
  return rc::gen::map(rc::gen::shrink(series, &simplerThan), asRandomSeries).as("prices");
}

Reach reachOf(const Series& prices) {
  std::size_t longestFlat = 0;
  for (std::size_t day = 1, flat = 0; day < prices.size(); ++day) {
    flat = prices[day] == prices[day - 1] ? flat + 1 : 0;
    longestFlat = std::max(longestFlat, flat);
  }
  const bool reachesKatasTop = !prices.empty() && std::ranges::min(prices) >= kataRange.low &&
                               std::ranges::max(prices) == kataRange.high;
  return {.empty = prices.empty(),
          .ties = longestFlat > 0,
          .flatBlock = longestFlat > 64,
          .longest = prices.size() == kataDays,
          .largeKataTotal = reachesKatasTop && profitOf(bestPlanByPieces(prices)) > 1 << 24};
}

}  // namespace trading::checks
