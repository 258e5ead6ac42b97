#include "tests/support/shrink.hpp"

#include <algorithm>
#include <set>

namespace trading::checks {
namespace {

using Accept = std::function<bool(const Series&)>;

// A longer series would give too many offers if every day and price were tried.
constexpr std::size_t mostDaysTriedSingly = 256;

// Every rise, fall and tie, with the smallest prices that can show them. A large price survives
// this only if the fault needs it.
Series ranksOf(Series prices, const Series& values) {
  for (Price& price : prices)
    price = static_cast<Price>(std::ranges::lower_bound(values, price) - values.begin());
  return prices;
}

Series without(Series prices, std::size_t first, std::size_t days) {
  const auto start = prices.begin() + static_cast<std::ptrdiff_t>(first);
  prices.erase(start, start + static_cast<std::ptrdiff_t>(days));
  return prices;
}

bool offerShorter(const Series& prices, const Accept& accept) {
  // Cutting off the end comes first, since that alone finds a length that is at fault.
  for (std::size_t days = (prices.size() + 1) / 2; days > 0; days /= 2) {
    if (accept(without(prices, prices.size() - days, days))) return true;
  }
  for (std::size_t days = prices.size() / 2; days > prices.size() / mostDaysTriedSingly;
       days /= 2) {
    for (std::size_t first = 0; first + days < prices.size(); first += days) {
      if (accept(without(prices, first, days))) return true;
    }
  }
  return false;
}

// Every day with the same price moves together, so that ties stay ties.
bool offerNearerZero(const Series& prices, const Series& values, const Accept& accept) {
  for (const Price value : values) {
    for (Price step = value; step != 0; step /= 2) {
      Series nearer = prices;
      std::ranges::replace(nearer, value, value - step);
      if (accept(nearer)) return true;
    }
  }
  return false;
}

}  // namespace

bool offerSimplerSeries(const Series& prices, const Accept& accept) {
  const std::set<Price> distinct(prices.begin(), prices.end());
  const Series values(distinct.begin(), distinct.end());
  for (const Series& plainer : {Series(prices.size(), 0), ranksOf(prices, values)}) {
    if (plainer != prices && accept(plainer)) return true;
  }
  if (offerShorter(prices, accept)) return true;
  return prices.size() <= mostDaysTriedSingly && offerNearerZero(prices, values, accept);
}

Series shrunk(Series prices, const Accept& stillFails) {
  int triesLeft = 1500;
  const auto adoptIfItFails = [&](const Series& simpler) {
    if (triesLeft-- <= 0 || !stillFails(simpler)) return false;
    prices = simpler;
    return true;
  };
  while (offerSimplerSeries(Series(prices), adoptIfItFails)) continue;
  return prices;
}

}  // namespace trading::checks
