// The list that the tests, the benchmark and the command all read.
#include <array>
#include <stdexcept>

#include <trading/solver.hpp>

#include "library/algorithm.hpp"

// A macro, so that one line both declares the algorithms and lists them.
#define ALGORITHMS runScanner, runner, peakValley, dailyGains, dp, simd

namespace trading {

extern const Algorithm ALGORITHMS;

namespace {

class Adapter final : public Solver {
 public:
  Adapter(const Algorithm& plain)
      : Solver(std::string(plain.name), std::string(plain.idea)), plain_(plain) {}

 private:
  Profit doMaxProfit(Prices prices) const override { return plain_.maxProfit(prices); }
  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override {
    return plain_.findTrades(prices, out);
  }

  Algorithm plain_;
};

}  // namespace

std::span<const Solver* const> solvers() {
  static const Adapter adapters[] = {ALGORITHMS};
  static const auto all = [] {
    std::array<const Solver*, std::size(adapters)> addresses{};
    for (std::size_t i = 0; i < addresses.size(); ++i) addresses[i] = &adapters[i];
    return addresses;
  }();
  return all;
}

const Solver& solverNamed(std::string_view name) {
  for (const Solver* solver : solvers()) {
    if (solver->name() == name) return *solver;
  }
  std::string message = "no solver is named \"" + std::string(name) + "\"; the solvers are";
  for (const Solver* solver : solvers()) {
    message.append(solver == solvers().front() ? " " : ", ").append(solver->name());
  }
  throw std::invalid_argument(message);
}

const Solver& defaultSolver() {
  static const Solver& fastest = solverNamed(simd.name);
  return fastest;
}

}  // namespace trading
