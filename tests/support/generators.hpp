// Random series that reach the hard cases. RapidCheck's own vectors are short and almost never
// hold equal neighbours, which is where this kata goes wrong.
#pragma once

#include <rapidcheck/Gen.h>

#include <limits>

#include "tests/support/oracle.hpp"

namespace trading::checks {

struct PriceRange {
  Price low = std::numeric_limits<Price>::min();
  Price high = std::numeric_limits<Price>::max();
};

// Room to add or multiply without leaving 32 bits.
constexpr PriceRange narrowRange{-2'000'000, 2'000'000};

// From `low` to `high` inclusive, all of it at any RapidCheck size.
rc::Gen<Profit> between(Profit low, Profit high);

// Up to some hundreds of days: ties, long flat stretches, the range's ends, or no days at all.
rc::Gen<Series> shortSeries(PriceRange range);

// 30,000 days: a short series over and over.
rc::Gen<Series> longestSeries(PriceRange range);

// Mostly short, sometimes the longest. A failure shrinks toward 0, which the range must hold.
rc::Gen<Series> anySeries(PriceRange range = {});

// The hard cases that a series reaches.
struct Reach {
  bool empty;
  bool ties;
  bool flatBlock;  // a flat stretch longer than the 64 days that simd takes at once
  bool bothExtremes;
  bool longest;
};
Reach reachOf(const Series& prices);

}  // namespace trading::checks
