// From times taken in the same rounds to ratios, verdicts and places.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "bench/plumbing/median.hpp"

namespace trading::bench {

using plumbing::medianOf;
using Samples = std::vector<double>;  // one for each layout

constexpr std::size_t fewestSamples = 8;  // for an interval

// The median of the layouts' ratios, and the sign test's 99% interval for it. With too few samples,
// the interval is 0 to infinity.
struct Ratio {
  double low;
  double median;
  double high;

  bool hasInterval() const { return low > 0; }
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

inline bool isSurelyTheSame(const Ratio& time) {
  return verdictOf(time) == "same" && !isUndecided(time);
}

// The places that a contender may hold, from 1: it is behind those that were shown to be faster,
// and ahead of those that were shown to be slower.
struct Places {
  std::size_t best;
  std::size_t worst;
};
Places placesOf(const Samples& times, const std::vector<Samples>& allContenders);

}  // namespace trading::bench
