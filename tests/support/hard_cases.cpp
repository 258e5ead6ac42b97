#include "tests/support/hard_cases.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "bench/shapes.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/odd_days.hpp"

namespace trading::checks {
namespace {

using bench::makeSeries;
using Inputs = std::vector<Series>;

constexpr Price top = kataRange.high;
constexpr std::size_t longestRun = top - 10;  // a strict run, with room for a blip or a turn

void addDrawn(Inputs& inputs, const rc::Gen<Series>& generator, int count) {
  for (int seed = 0; seed < count; ++seed) {
    inputs.push_back(generator(rc::Random(seed), seed * rc::kNominalSize / count).value());
  }
}

Inputs pricesOfTheExamples() {
  Inputs all;
  for (const Example& example : examples()) all.push_back(example.prices);
  return all;
}

Inputs pricesOfTheExtremes(std::size_t days) {
  Inputs all;
  for (Extreme& extreme : extremes(days)) all.push_back(std::move(extreme.prices));
  return all;
}

Inputs extremesAndRandomPatterns() {
  Inputs all = pricesOfTheExtremes(kataDays);
  addDrawn(all, longSeries(kataRange, kataDays), 6);
  return all;
}

Inputs randomSeries(const std::vector<PriceRange>& ranges, int countInEach) {
  Inputs all;
  for (const PriceRange range : ranges) addDrawn(all, shortSeries(range), countInEach);
  return all;
}

// Round numbers are where arrays end, and where code changes its method.
Inputs aroundRoundLengths(std::size_t fewestDays, std::size_t mostDays) {
  std::set<std::size_t> round{3000, 15'000, 25'000, kataDays - 1, kataDays};
  for (std::size_t days = 8; days < mostDays; days *= 2) round.insert(days);
  for (std::size_t days = 10; days < mostDays; days *= 10) round.insert({days, 2 * days, 5 * days});
  std::set<std::size_t> lengths;
  for (const std::size_t days : round) lengths.insert({days - 1, days, days + 1});

  Inputs all;
  for (const std::size_t days : lengths) {
    if (days < fewestDays || days > mostDays) continue;
    for (const char* shape : {"walk", "zigzag"}) {
      all.push_back(makeSeries(shape, days, static_cast<unsigned>(days)));
      all.back().back() = top;  // so that the last day matters
    }
  }
  return all;
}

// A fast path may also be for prices of 10 bits, of 3 digits, or for changes that fit a byte.
Inputs aroundRoundPrices(PriceRange range) {
  std::set<Price> round;
  for (const Profit base : {2, 10}) {
    for (Profit power = base; power < range.high; power *= base) {
      const auto price = static_cast<Price>(power);
      round.insert({price - 1, price, price + 1});
    }
  }
  Inputs all;
  for (const Price price : round) {
    for (const std::size_t days : {5, 100, 3000}) {
      all.push_back(zigzag(days, 0, price));
      if (-price >= range.low) all.push_back(repeated({-price, price - 1, -price, 0}, days));
    }
  }
  return all;
}

// A day that moves by `before`, the flat days, a run that moves by `after` each day, and a turn.
Series flatBetween(Price before, std::size_t flatDays, Price after, std::size_t runDays) {
  const Price level = after > 0 ? 2 : top - 2;
  Series prices(2 + flatDays, level);
  prices[0] -= before;
  while (runDays-- > 0) prices.push_back(prices.back() + after);
  prices.push_back(prices.back() - after);
  return prices;
}

// Code may hurry past days with no move, and must still know whether it holds a share.
void addLongFlats(Inputs& inputs, std::size_t flatDays) {
  for (const Price before : {1, -1}) {
    for (const Price after : {1, -1}) {
      for (const std::size_t runDays : {std::size_t{1}, std::min(flatDays, longestRun)})
        inputs.push_back(flatBetween(before, flatDays, after, runDays));
    }
  }
}

// Code that works in blocks must carry a flat stretch from one block to the next. The pattern is
// flat at the bottom, in a rise, at the top and in a fall. It is shifted a day at a time, so each
// of those lies before, across and after every power of two, and wherever else a block may end.
// Then come single flat stretches, of those lengths.
Inputs tiesOnEveryDay(std::size_t days, const std::vector<std::size_t>& longFlats) {
  Series pattern{1, 1, 1, 2, 2, 2, 3, 3, 3, 2, 2, 2};
  Inputs all;
  while (all.size() < pattern.size()) {
    all.push_back(repeated(pattern, days));
    std::rotate(pattern.begin(), pattern.begin() + 1, pattern.end());
  }
  for (const std::size_t flatDays : longFlats) addLongFlats(all, flatDays);
  return all;
}

// A run of 1 day, one of 2 days, and so on until the days are used up, with an odd day after each.
// The odd days fall on triangular numbers, which reach every place in a block of any power of two.
Inputs runsOfEveryLength(std::size_t days) {
  constexpr Price start = top / 2;
  Inputs all;
  for (const auto& [slope, oddPrice] :
       {std::pair{1, start}, {-1, start}, {0, start + 1}, {0, start - 1}}) {
    Series prices;
    for (Price length = 1; prices.size() < days; ++length) {
      for (Price day = 1; day <= length; ++day) prices.push_back(start + slope * day);
      prices.push_back(oddPrice);
    }
    prices.resize(days);
    all.push_back(prices);
  }
  return all;
}

// Code that works in blocks may have a path for each number of trades in a block.
Inputs burstsOfTrades() {
  Inputs all;
  for (std::size_t busyDays = 1; busyDays <= 260; ++busyDays) {
    all.push_back(zigzag(busyDays, 1, 2));
    all.back().resize(300, all.back().back());
  }
  return all;
}

Inputs endsOfEveryRange() {
  Inputs all{zigzag(mostDaysChecked, 0, UINT16_MAX)};  // its total passes 2^32
  for (const auto [low, high] : priceRanges()) {
    const Series patterns[] = {{low, high}, {high - 1, low}, {low, low + 1, high, high - 1, high}};
    for (const std::size_t days : {2, 5, 20, 100, 3000}) {
      for (const Series& pattern : patterns) all.push_back(repeated(pattern, days));
      all.push_back(plateau(days, low + 1, low + 1, high));  // an end that a check may overlook
      all.push_back(plateau(days, low, high - 1, high - 1));
    }
    // The largest totals, where narrow sums overflow. With 16-bit prices, the second passes 2^31.
    for (const std::size_t days : {kataDays, std::size_t{70'000}})
      all.push_back(zigzag(days, low, high));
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
      {"0, 0, 0, ...", Series(days, 0)},
      {"1, 1, 1, ...", Series(days, 1)},
      {"10000, 10000, 10000, ...", Series(days, top)},
      // The latest buy, the longest trade, the highest buy, a last fall and the lowest sale.
      {"0, 0, ..., 10000", plateau(days, 0, 0, top)},
      {"0, 1, 1, ..., 10000", plateau(days, 0, 1, top)},
      {"9999, 10000, 9999, ...", zigzag(days, top - 1, top)},
      {"10000, 0, 10000, ...", zigzag(days, top, 0)},
      {"0, 1, 0, ...", zigzag(days, 0, 1)},
  };
  for (const std::string& shape : bench::shapeNames())
    all.push_back({shape + " prices", makeSeries(shape, days, 0)});
  return all;
}

std::vector<Check> checksWithinTheKata() {
  return {{"the problem's examples", pricesOfTheExamples()},
          {"extremes at 30,000 days", extremesAndRandomPatterns()},
          {"every series up to 7 days", allSmallSeries()},
          {"random series", randomSeries({kataRange}, 1000)},
          {"lengths near round numbers", aroundRoundLengths(0, kataDays)},
          {"prices near round numbers", aroundRoundPrices(kataRange)},
          {"ties on every day", tiesOnEveryDay(kataDays, {256, 1024, 4096, 12'000})},
          {"one odd day in a run", withOneOddDay()},
          {"a blip in the longest run", withABlipFarInside(longestRun)},
          {"runs of every length", runsOfEveryLength(kataDays)},
          {"bursts of trades", burstsOfTrades()}};
}

std::vector<Check> checksBeyondTheKata() {
  return {{"the ends of every range", endsOfEveryRange()},
          {"one price out of range", withOnePriceOutOfRange()},
          {"a huge price in each lane", withAHugePriceInEachLane()},
          {"random series in every range", randomSeries(priceRanges(), 40)},
          {"prices near round numbers", aroundRoundPrices(fullRange)},
          {"lengths near round numbers", aroundRoundLengths(kataDays + 1, mostDaysChecked)},
          {"extremes at 140,000 days", pricesOfTheExtremes(mostDaysChecked)},
          {"ties on every day", tiesOnEveryDay(mostDaysChecked, {70'000})},
          {"a blip in the longest run", withABlipFarInside(mostDaysChecked)},
          {"runs of every length", runsOfEveryLength(mostDaysChecked)}};
}

}  // namespace trading::checks
