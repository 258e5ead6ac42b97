#include <trading/validated.hpp>

#include <algorithm>

#include "simd/simd.hpp"

namespace trading {
namespace {

[[noreturn]] void reject(Prices prices, std::size_t day, const std::string& brokenBound) {
  throw InvalidPrices(static_cast<Day>(day), "day " + std::to_string(day) + ": price " +
                                                 std::to_string(prices[day]) + " " + brokenBound);
}

void validate(Prices prices, const Limits& limits) {
  const Prices allowedDays = prices.first(std::min(prices.size(), limits.maxDays));

  // The vector pass says whether a price is at fault; only then is it worth finding which.
  if (!allWithin(allowedDays, limits.minPrice, limits.maxPrice)) {
    for (std::size_t day = 0; day < allowedDays.size(); ++day) {
      if (prices[day] < limits.minPrice) {
        reject(prices, day, "is below the minimum of " + std::to_string(limits.minPrice));
      }
      if (prices[day] > limits.maxPrice) {
        reject(prices, day, "is above the maximum of " + std::to_string(limits.maxPrice));
      }
    }
  }
  if (prices.size() > limits.maxDays) {
    reject(prices, limits.maxDays,
           "is past the limit of " + std::to_string(limits.maxDays) + " days (the series has " +
               std::to_string(prices.size()) + ")");
  }
}

}  // namespace

Validated::Validated(const Solver& inner, Limits limits)
    : Solver(std::string(inner.name()), std::string(inner.idea())),
      inner_(inner),
      limits_(limits) {}

Profit Validated::doMaxProfit(Prices prices) const {
  validate(prices, limits_);
  return inner_.maxProfit(prices);
}

std::size_t Validated::doFindTrades(Prices prices, std::span<Trade> out) const {
  validate(prices, limits_);
  return inner_.findTrades(prices, out).size();
}

}  // namespace trading
