#include <hwy/targets.h>

#include "bench/row.hpp"

namespace trading::bench {
namespace {

// A Highway target, or 0 for the best. Choosing it now keeps that work out of the first timed call.
void use(std::int64_t target) {
  hwy::SetSupportedTargetsForTest(target);
  hwy::GetChosenTarget().Update(hwy::SupportedTargets());
}

}  // namespace

void addOnEachInstructionSet(Rows& rows, const std::string& contender) {
  for (const Row& row : Rows(rows)) {
    if (row.contender != contender) continue;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
      const auto runOnTarget = [target, run = row.run](benchmark::State& state, Pool& pool) {
        use(target);
        run(state, pool);
        use(0);
      };
      rows.add(row.job, row.input, contender + "@" + hwy::TargetName(target), runOnTarget);
    }
  }
}

}  // namespace trading::bench
