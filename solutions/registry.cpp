// The list that the tests, the benchmark and the command all read.
#include <stdexcept>

#include <trading/solver.hpp>

#include "library/algorithm.hpp"

namespace trading {

// clang-format off
namespace run_scanner { extern const Algorithm algorithm; }
namespace runner      { extern const Algorithm algorithm; }
namespace peak_valley { extern const Algorithm algorithm; }
namespace daily_gains { extern const Algorithm algorithm; }
namespace dp          { extern const Algorithm algorithm; }
namespace simd        { extern const Algorithm algorithm; }
namespace carry       { extern const Algorithm algorithm; }
// clang-format on

namespace {

// Makes a Solver of two plain functions.
class Adapter final : public Solver {
 public:
  explicit Adapter(const Algorithm& plain)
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
  // They are never deleted, so that the destructor of a user's global can still call them.
  static const Solver* const all[] = {
      new Adapter(run_scanner::algorithm),  //
      new Adapter(runner::algorithm),       //
      new Adapter(peak_valley::algorithm),  //
      new Adapter(daily_gains::algorithm),  //
      new Adapter(dp::algorithm),           //
      new Adapter(simd::algorithm),         //
      new Adapter(carry::algorithm),        //
  };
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
  static const Solver& tuned = solverNamed(simd::algorithm.name);
  return tuned;
}

}  // namespace trading
