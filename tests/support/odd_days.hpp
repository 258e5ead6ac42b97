// Series that nearly take a fast path: all their days but one are as its guard wants them.
#pragma once

#include <vector>

#include "tests/support/oracle.hpp"
#include "tests/support/price_ranges.hpp"

namespace trading::checks {

// Two blocks of 64 days, and a part of a third.
constexpr std::size_t mostDaysWithEveryPlace = 140;

// Where to put the odd day: on every day of a short series, and at both ends and far inside of a
// long one.
std::vector<std::size_t> placesIn(std::size_t days);

// The kata's prices. They rise, fall or stay flat, except that one day goes up, goes down or ties.
std::vector<Series> withOneOddDay();

// A few of that kind, for a length at which all of them would take too long.
std::vector<Series> withABlipFarInside(std::size_t days);

// Each series keeps within one of priceRanges(), except for one price.
std::vector<Series> withOnePriceOutOfRange();

// The same for a check of the range that only long series get: 30,000 small prices, of which one is
// replaced by the largest, on each of 64 days in a row.
std::vector<Series> withAHugePriceInEachLane();

}  // namespace trading::checks
