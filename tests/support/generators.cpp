#include "tests/support/generators.hpp"

#include <rapidcheck.h>

#include <algorithm>

#include <trading/validated.hpp>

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

rc::Gen<Series> shortSeries(PriceRange range) {
  const auto [low, high] = range;
  const Profit middle = (Profit{low} + high) / 2;
  const auto anywhere = priceBetween(low, high);
  const auto fewValues = priceBetween(middle - 1, middle + 2);
  const auto extremes = rc::gen::element(low, low + 1, static_cast<Price>(middle), high - 1, high);
  return rc::gen::weightedOneOf<Series>({{1, rc::gen::just(Series{})},
                                         {4, seriesOf(anywhere)},
                                         {4, seriesOf(fewValues)},
                                         {4, seriesOf(extremes)},
                                         {4, plateausOf(rc::gen::oneOf(fewValues, extremes))}});
}

rc::Gen<Series> longestSeries(PriceRange range) {
  return rc::gen::map(rc::gen::nonEmpty(shortSeries(range)), [](const Series& pattern) {
    Series prices(Limits{}.maxDays);
    for (std::size_t day = 0; day < prices.size(); ++day) {
      prices[day] = pattern[day % pattern.size()];
    }
    return prices;
  });
}

rc::Gen<Series> anySeries(PriceRange range) {
  const auto series =
      rc::gen::weightedOneOf<Series>({{15, shortSeries(range)}, {1, longestSeries(range)}});
  return rc::gen::shrink(rc::gen::noShrink(series), &simplerThan).as("prices");
}

Reach reachOf(const Series& prices) {
  std::size_t longestFlat = 0;
  for (std::size_t day = 1, flat = 0; day < prices.size(); ++day) {
    flat = prices[day] == prices[day - 1] ? flat + 1 : 0;
    longestFlat = std::max(longestFlat, flat);
  }
  const auto has = [&](Price price) { return std::ranges::count(prices, price) > 0; };
  return {.empty = prices.empty(),
          .ties = longestFlat > 0,
          .flatBlock = longestFlat > 64,
          .bothExtremes = has(PriceRange{}.low) && has(PriceRange{}.high),
          .longest = prices.size() == Limits{}.maxDays};
}

}  // namespace trading::checks
