#include "tests/support/generators.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <bit>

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

// From 1 to `high`. A number of 2 bits is as likely as one of 20.
rc::Gen<Profit> onALogScale(Profit high) {
  return rc::gen::exec([=] {
    const Profit bits = *between(1, std::bit_width(static_cast<std::uint64_t>(high)));
    const Profit smallest = Profit{1} << (bits - 1);
    return *between(smallest, std::min(2 * smallest - 1, high));
  });
}

// A few runs. Each rises, falls or stays flat, and levels off if it meets an end of the range.
rc::Gen<Series> runsIn(PriceRange range) {
  return rc::gen::exec([=] {
    Series prices{*priceBetween(range.low, range.high)};
    for (Profit runs = *between(1, 6); runs > 0; --runs) {
      const Profit direction = *between(-1, 1);
      const Profit days = *onALogScale(255);
      const Profit step = *onALogScale((Profit{range.high} - range.low) / days);
      for (Profit day = 0; day < days; ++day) {
        const Profit next = prices.back() + direction * step;
        prices.push_back(static_cast<Price>(std::clamp<Profit>(next, range.low, range.high)));
      }
    }
    return prices;
  });
}

// A series that keeps to its pattern never tests the guard of a fast path for that pattern.
rc::Gen<Series> sometimesWithAnOddDay(const rc::Gen<Series>& series, PriceRange range) {
  return rc::gen::exec([=] {
    Series prices = *series;
    if (prices.empty() || *between(1, 4) > 1) return prices;
    const Profit day = *between(0, std::ssize(prices) - 1);
    prices[day] = *priceBetween(range.low, range.high);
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
  const auto series = rc::gen::weightedOneOf<Series>({{1, rc::gen::just(Series{})},
                                                      {4, seriesOf(anywhere)},
                                                      {4, seriesOf(fewValues)},
                                                      {4, seriesOf(extremes)},
                                                      {4, cyclesOf(extremes)},
                                                      {8, runsIn(range)}});
  return sometimesWithAnOddDay(series, range);
}

rc::Gen<Series> longSeries(PriceRange range, std::size_t days) {
  const auto series = rc::gen::map(rc::gen::nonEmpty(shortSeries(range)),
                                   [=](const Series& pattern) { return repeated(pattern, days); });
  return sometimesWithAnOddDay(series, range);
}

void showValue(const RandomSeries& prices, std::ostream& out) {
  out << prices.size() << " in all, shown below";
}

rc::Gen<RandomSeries> anySeries(const rc::Gen<PriceRange>& ranges) {
  const auto series = rc::gen::noShrink(rc::gen::mapcat(ranges, &seriesOfAnyLength));
  const auto asRandomSeries = [](Series prices) { return RandomSeries{std::move(prices)}; };
  return rc::gen::map(rc::gen::shrink(series, &simplerThan), asRandomSeries).as("prices");
}

}  // namespace trading::checks
