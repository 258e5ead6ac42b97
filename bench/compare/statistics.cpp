#include "bench/compare/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace trading::bench {
namespace {

constexpr double sameWithin = 1.01;
constexpr double decidedWithin = 1.05;

// Each sample falls below the true median as a coin falls heads. This is the largest k such that
// fewer than k heads has a chance of at most 0.5%.
std::size_t outerRank(std::size_t samples) {
  const auto n = static_cast<double>(samples);
  double chance = 0;
  for (std::size_t heads = 0;; ++heads) {
    const auto k = static_cast<double>(heads);
    chance += std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) -
                       n * std::log(2));
    if (chance > 0.005) return heads;
  }
}

}  // namespace

Ratio ratioOf(const Samples& times, const Samples& rivalTimes) {
  Samples ratios(times.size());
  std::ranges::transform(times, rivalTimes, ratios.begin(), std::divides());
  std::ranges::sort(ratios);
  const std::size_t rank = outerRank(ratios.size());
  if (rank == 0) return {0, medianOf(ratios), std::numeric_limits<double>::infinity()};
  return {ratios[rank - 1], medianOf(ratios), ratios[ratios.size() - rank]};
}

Verdict verdictOf(const Ratio& time) {
  if (!time.hasInterval()) return Verdict::tooFewSamples;
  if (time.high < 1 / sameWithin) return Verdict::faster;
  if (time.low > sameWithin) return Verdict::slower;
  const bool isNarrow = time.low >= 1 / decidedWithin && time.high <= decidedWithin;
  return isNarrow ? Verdict::same : Verdict::tooNoisy;
}

Places placesOf(const Samples& times, const std::vector<Samples>& allContenders) {
  Places places{1, allContenders.size()};
  for (const Samples& rivalTimes : allContenders) {
    const Verdict verdict = verdictOf(ratioOf(times, rivalTimes));
    if (verdict == Verdict::slower) ++places.best;
    if (verdict == Verdict::faster) --places.worst;
  }
  return places;
}

}  // namespace trading::bench
