// The list that the tests, the benchmark and the command all read.
#include <array>
#include <stdexcept>

#include <trading/solver.hpp>

#include "library/algorithm.hpp"

// Each solver's namespace. A macro, so that this one line both declares and lists them.
#define FOR_EACH_SOLVER(X) X(run_scanner) X(runner) X(peak_valley) X(daily_gains) X(dp) X(simd)

#define DECLARE_ALGORITHM(solver)   \
  namespace solver {                \
  extern const Algorithm algorithm; \
  }
#define LIST_ALGORITHM(solver) solver::algorithm,

namespace trading {

FOR_EACH_SOLVER(DECLARE_ALGORITHM)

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
  static const Adapter adapters[] = {FOR_EACH_SOLVER(LIST_ALGORITHM)};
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
  static const Solver& fastest = solverNamed(simd::algorithm.name);
  return fastest;
}

}  // namespace trading
