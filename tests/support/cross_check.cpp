#include "tests/support/cross_check.hpp"

#include <algorithm>

#include "tests/support/failure.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/property.hpp"
#include "tests/support/watched.hpp"

namespace trading::checks {
namespace {

using Result = std::pair<Profit, Plan>;

// The solver that the failure names, or nullptr if they all agree.
const Solver* findWrongSolver(const std::vector<const Solver*>& solvers) {
  const Solver* blamed = nullptr;
  expectAlways([&] {
    const Series prices = *anySeries();
    std::vector<Result> results;
    for (const Solver* solver : solvers) {
      try {
        results.emplace_back(Watched(*solver).maxProfit(prices),
                             Watched(*solver).findTrades(prices));
      } catch (const std::logic_error& fault) {
        blamed = solver;
        RC_FAIL(fault.what());
      }
    }
    if (std::ranges::count(results, results.front()) == std::ssize(results)) return;

    // Most of them could be wrong in the same way, so the oracle decides, and not a vote.
    const Plan best = bestPlanByPieces(prices);
    for (std::size_t i = 0; i < solvers.size(); ++i) {
      const auto& [total, plan] = results[i];
      if (total == profitOf(best) && plan == best) continue;
      blamed = solvers[i];
      RC_FAIL("The solvers differ, and " + std::string(blamed->name()) + " is wrong.\n" +
              expectedAndActual(prices, total, plan));
    }
  });
  return blamed;
}

}  // namespace

void expectAgreement(std::vector<const Solver*> solvers) {
  // RapidCheck stops at its first failure, and another solver may be wrong on another series.
  while (solvers.size() > 1) {
    const Solver* const wrong = findWrongSolver(solvers);
    if (wrong == nullptr) return;
    std::erase(solvers, wrong);
  }
}

}  // namespace trading::checks
