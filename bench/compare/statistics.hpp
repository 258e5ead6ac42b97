// From times taken in the same rounds to ratios, verdicts and places.
#pragma once

#include <cstddef>
#include <cstdint>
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

enum class Verdict : std::uint8_t {
  faster,  // the whole interval is more than 1% below 1
  slower,  // or more than 1% above it
  same,
  tooNoisy,  // neither faster nor slower, but the interval could hide a difference of 5%
  tooFewSamples,
};
Verdict verdictOf(const Ratio& time);

inline bool hasMoved(const Ratio& time) {
  const Verdict verdict = verdictOf(time);
  return verdict == Verdict::faster || verdict == Verdict::slower;
}

// The places that a contender may hold, from 1: it is behind those that were shown to be faster,
// and ahead of those that were shown to be slower.
struct Places {
  std::size_t best;
  std::size_t worst;
};
Places placesOf(const Samples& times, const std::vector<Samples>& allContenders);

}  // namespace trading::bench
