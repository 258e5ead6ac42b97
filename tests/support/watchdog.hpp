// Turns a solver that never ends into a quick failure that names it and its input.
#pragma once

#include <trading/solver.hpp>

namespace trading::checks {

// Ends the process if it uses too much CPU time while this exists.
class Watchdog {
 public:
  explicit Watchdog(std::string_view solver, Prices prices = {});
  Watchdog(const Watchdog&) = delete;
  ~Watchdog();
};

// `inner` with a watchdog on each call.
class Watched final : public Solver {
 public:
  explicit Watched(const Solver& inner)
      : Solver(std::string(inner.name()), std::string(inner.idea())), inner_(inner) {}

 private:
  Profit doMaxProfit(Prices prices) const override {
    const Watchdog watchdog(name(), prices);
    return inner_.maxProfit(prices);
  }
  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override {
    const Watchdog watchdog(name(), prices);
    return inner_.findTrades(prices, out).size();
  }

  const Solver& inner_;
};

}  // namespace trading::checks
