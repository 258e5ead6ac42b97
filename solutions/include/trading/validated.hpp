// The decorator that holds a solver's input to the kata's bounds, or to yours.
#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>

#include <trading/solver.hpp>
#include <trading/trade.hpp>

namespace trading {

// Every bound is inclusive.
struct Limits {
  std::size_t maxDays = 30'000;
  Price minPrice = 0;
  Price maxPrice = 10'000;
};

// what() names the day, its price and the bound that it breaks.
class InvalidPrices : public std::invalid_argument {
 public:
  InvalidPrices(Day day, const std::string& message) : std::invalid_argument(message), day_(day) {}

  Day day() const noexcept { return day_; }  // the first day at fault

 private:
  Day day_;
};

// Throws InvalidPrices for input outside the limits, and otherwise is `inner`, name and all.
// `inner` must outlive it.
class Validated : public Solver {
 public:
  explicit Validated(const Solver& inner, Limits limits = {});
  explicit Validated(const Solver&& inner, Limits limits = {}) = delete;

 private:
  Profit doMaxProfit(Prices prices) const override;
  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override;

  const Solver& inner_;
  Limits limits_;
};

}  // namespace trading
