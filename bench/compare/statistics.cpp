#include "bench/compare/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>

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

double spreadOf(const Samples& samples) {
  Samples sorted = samples;
  std::ranges::sort(sorted);
  const std::size_t quarter = sorted.size() / 4;
  const double median = medianOf(sorted);
  return median == 0 ? 0 : (sorted[sorted.size() - 1 - quarter] - sorted[quarter]) / median;
}

Ratio ratioOf(const Samples& times, const Samples& rivalTimes) {
  Samples ratios(times.size());
  std::ranges::transform(times, rivalTimes, ratios.begin(), std::divides());
  std::ranges::sort(ratios);
  const std::size_t rank = outerRank(ratios.size());
  if (rank == 0) return {0, medianOf(ratios), std::numeric_limits<double>::infinity()};
  return {ratios[rank - 1], medianOf(ratios), ratios[ratios.size() - rank]};
}

std::string_view verdictOf(const Ratio& time) {
  if (time.high < 1 / sameWithin) return "faster";
  return time.low > sameWithin ? "slower" : "same";
}

bool isUndecided(const Ratio& time) {
  return verdictOf(time) == "same" && (time.low < 1 / decidedWithin || time.high > decidedWithin);
}

std::vector<std::size_t> placesOf(const std::vector<Samples>& contenders) {
  std::vector<std::size_t> order(contenders.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t i) { return ratioOf(contenders[i], contenders[0]).median; });

  // A may tie with B and B with C though A beats C, so a place ends only where all before beat all
  // after.
  const auto isCleanCut = [&](std::size_t cut) {
    for (std::size_t ahead = 0; ahead < cut; ++ahead) {
      for (std::size_t behind = cut; behind < order.size(); ++behind) {
        if (verdictOf(ratioOf(contenders[order[ahead]], contenders[order[behind]])) != "faster")
          return false;
      }
    }
    return true;
  };
  std::vector<std::size_t> places(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    places[order[i]] = isCleanCut(i) ? i + 1 : places[order[i - 1]];
  }
  return places;
}

}  // namespace trading::bench
