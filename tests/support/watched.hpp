// Holds a solver to its side of the interface: it may read only its prices, may touch only its
// buffer, and may assume nothing of what the buffer holds, or of how much room it has to spare.
#pragma once

#include <trading/solver.hpp>

namespace trading::checks {

// Calls `inner` several times for each call: with unmapped memory after its arrays and then before
// them, with a buffer of zeros and then of junk, and with one spare slot and then many. A crash
// ends the process by way of a Watchdog, and any other fault throws std::logic_error. Both name the
// solver, the fault and the input. Only one thread may use it.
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
