#include "tests/support/odd_days.hpp"

#include <numeric>
#include <set>

#include "tests/support/examples.hpp"

namespace trading::checks {
namespace {

constexpr std::size_t lengths[] = {mostDaysWithEveryPlace, 3000};

// Away from the ends, and from the middle too, which a guard may sample.
std::size_t farInside(std::size_t days) { return days * 5 / 7; }

// Halfway along, it passes through the middle of the kata's range.
Series straightLine(std::size_t days, Price slope) {
  Series prices(days, kataRange.high / 2 - slope * static_cast<Price>(days / 2));
  for (std::size_t day = 1; day < days; ++day) prices[day] = prices[day - 1] + slope;
  return prices;
}

// The prices are back on their line the next day.
Series withABlip(Series prices, std::size_t day, Price change) {
  prices[day] += change;
  return prices;
}

// The prices go on from where the odd day left them.
Series withALastingStep(Series prices, std::size_t day, Price change) {
  for (Price& price : std::span(prices).subspan(day)) price += change;
  return prices;
}

// Just beyond each end, and as far beyond it as a price can be.
std::set<Price> pricesOutside(PriceRange range) {
  std::set<Price> outside;
  if (range.low > fullRange.low) outside.insert({range.low - 1, fullRange.low});
  if (range.high < fullRange.high) outside.insert({range.high + 1, fullRange.high});
  return outside;
}

}  // namespace

std::vector<std::size_t> placesIn(std::size_t days) {
  if (days > mostDaysWithEveryPlace) return {0, 1, farInside(days), days - 2, days - 1};
  std::vector<std::size_t> places(days);
  std::iota(places.begin(), places.end(), 0);
  return places;
}

std::vector<Series> withOneOddDay() {
  std::vector<Series> all;
  for (const std::size_t days : lengths) {
    for (const Price slope : {1, -1, 0}) {
      const Series line = straightLine(days, slope);
      for (const std::size_t day : placesIn(days)) {
        // On a slope, a change of 1 makes a tie, and one of 2 makes a turn. One of 1,000 is the
        // only change in its series that does not fit a byte.
        for (const Price change : {-2, -1, 1, 2, -1000, 1000}) {
          all.push_back(withABlip(line, day, change));
          all.push_back(withALastingStep(line, day, change));
        }
      }
    }
  }
  return all;
}

std::vector<Series> withABlipFarInside(std::size_t days) {
  std::vector<Series> all;
  for (const Price slope : {1, -1, 0}) {
    for (const Price change : {-2, 2}) {
      all.push_back(withABlip(straightLine(days, slope), farInside(days), change));
    }
  }
  return all;
}

std::vector<Series> withOnePriceOutOfRange() {
  std::vector<Series> all;
  for (const std::size_t days : lengths) {
    for (const PriceRange range : priceRanges()) {
      const Series within = repeated({range.low, range.high, 1}, days);
      for (const std::size_t day : placesIn(days)) {
        for (const Price outlier : pricesOutside(range)) {
          all.push_back(within);
          all.back()[day] = outlier;
        }
      }
    }
  }
  return all;
}

std::vector<Series> withAHugePriceInEachLane() {
  constexpr std::size_t lanes = 64;
  std::vector<Series> all(lanes, Series(kataDays, 1));
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    all[lane][farInside(kataDays) + lane] = fullRange.high;
  }
  return all;
}

}  // namespace trading::checks
