// Turns a solver that crashes, or never ends, into a quick failure that names it and its input.
#pragma once

#include <csignal>

#include <trading/solver.hpp>

namespace trading::checks {

// While this exists, it ends the process on a bad access to memory or after too much CPU time.
class Watchdog {
 public:
  explicit Watchdog(std::string_view solver, Prices prices = {});
  Watchdog(const Watchdog&) = delete;
  ~Watchdog();

 private:
  // A bad access raises the second on macOS.
  struct sigaction formerOnSegv_{};
  struct sigaction formerOnBus_{};
};

// `inner` with a watchdog on each call, and with unmapped memory right after its buffer of trades.
class Watched final : public Solver {
 public:
  explicit Watched(const Solver& inner)
      : Solver(std::string(inner.name()), std::string(inner.idea())), inner_(inner) {}

 private:
  Profit doMaxProfit(Prices prices) const override;
  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override;

  const Solver& inner_;
};

}  // namespace trading::checks
