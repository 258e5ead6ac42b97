// The list that the tests, the benchmark and the command all read.
#include <array>
#include <stdexcept>

#include <trading/solver.hpp>

namespace trading {

template <class SolverClass>
const Solver& instance();  // see instance.hpp

// clang-format off
constexpr std::array registry{
    instance<class RunScanner>,
    instance<class Runner>,
    instance<class PeakValley>,
    instance<class DailyGains>,
    instance<class Dp>,
    instance<class Simd>,
};
// clang-format on

std::span<const Solver* const> solvers() {
  static const auto all = [] {
    std::array<const Solver*, registry.size()> made{};
    for (std::size_t i = 0; i < made.size(); ++i) made[i] = &registry[i]();
    return made;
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

const Solver& defaultSolver() { return instance<Simd>(); }

}  // namespace trading
