// Random series of the kinds that break solvers. RapidCheck's own vectors are short, and almost
// never hold equal neighbours or a long run, which is where this kata goes wrong.
#pragma once

#include <rapidcheck/Gen.h>

#include <ostream>

#include "tests/support/oracle.hpp"
#include "tests/support/price_ranges.hpp"

namespace trading::checks {

// From `low` to `high` inclusive, all of it at any RapidCheck size.
rc::Gen<Profit> between(Profit low, Profit high);

// One of priceRanges(), and the kata's far more often than any other.
rc::Gen<PriceRange> anyRange();

// Up to some hundreds of days: ties, long runs, the range's ends, cycles, or no days.
rc::Gen<Series> shortSeries(PriceRange range);

// A short series over and over.
rc::Gen<Series> longSeries(PriceRange range, std::size_t days);

// A failure shows its prices beside its results. Of a plain vector, RapidCheck would print them
// again, all on one line.
struct RandomSeries : Series {};
void showValue(const RandomSeries& prices, std::ostream& out);

// Draws a range, and then a series within it: mostly a short one, and at most 30,000 days.
// A failure shrinks toward 0, which the range must hold.
rc::Gen<RandomSeries> anySeries(const rc::Gen<PriceRange>& ranges = anyRange());

}  // namespace trading::checks
