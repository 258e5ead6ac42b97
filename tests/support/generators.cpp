#include "tests/support/generators.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include <trading/validated.hpp>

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

// Simpler series to try in place of one that fails. The first keeps every rise, fall and tie, with
// the smallest prices that can, so a large price survives only if the fault needs it.
rc::Seq<Series> simplerThan(const Series& prices) {
  const std::set<Price> values(prices.begin(), prices.end());
  const Series sorted(values.begin(), values.end());
  Series ranks = prices;
  for (Price& price : ranks)
    price = static_cast<Price>(std::ranges::lower_bound(sorted, price) - sorted.begin());
  std::vector<Series> simpler;
  if (ranks != prices) simpler.push_back(ranks);

  for (std::size_t size = (prices.size() + 1) / 2; size > prices.size() / 256; size /= 2) {
    for (std::size_t at = 0; at + size <= prices.size(); at += size) {
      Series& shorter = simpler.emplace_back(prices);
      shorter.erase(shorter.begin() + std::ptrdiff_t(at),
                    shorter.begin() + std::ptrdiff_t(at + size));
    }
  }
  for (const Price value : prices.size() > 256 ? Series() : sorted) {
    rc::seq::forEach(rc::shrink::towards<Profit>(value, 0), [&](Profit nearer) {
      std::ranges::replace(simpler.emplace_back(prices), value,
                           static_cast<Price>(nearer));  // ties stay ties
    });
  }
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
  return rc::gen::shrink(rc::gen::noShrink(series), &simplerThan);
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
