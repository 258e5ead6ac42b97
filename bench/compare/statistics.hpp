// From times taken in the same rounds to ratios, verdicts and places.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "plumbing/median.hpp"

namespace trading::bench {

using plumbing::medianOf;
using Samples = std::vector<double>;  // one for each layout

// The range of the middle half, as a share of the median.
double spreadOf(const Samples& samples);

// The median of the layouts' ratios, and the sign test's 99% interval for it. Under 8 layouts the
// interval is 0 to infinity.
struct Ratio {
  double low;
  double median;
  double high;
};
Ratio ratioOf(const Samples& times, const Samples& rivalTimes);

// A time that agrees with the ratios, where two medians from different rounds might not.
inline double pairedTime(const Samples& times, const Samples& rivalTimes) {
  return medianOf(rivalTimes) * ratioOf(times, rivalTimes).median;
}

// "faster" or "slower" if the whole interval is more than 1% from 1, and otherwise "same".
std::string_view verdictOf(const Ratio& time);

// Whether a "same" could hide a difference of 5%.
bool isUndecided(const Ratio& time);

// Each contender's place, from 1. One is placed ahead of another only if it was shown to be faster.
std::vector<std::size_t> placesOf(const std::vector<Samples>& contenders);

}  // namespace trading::bench
