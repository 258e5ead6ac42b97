// Paired rounds. A round times each entry of a comparison for a moment, in random order, so that a
// slow spell of the machine hits rivals alike. Each layout gets a few rounds, and is one sample.
#pragma once

#include "bench/compare/comparison.hpp"
#include "bench/compare/side.hpp"

namespace trading::bench {

struct Effort {
  std::size_t rounds = 192;      // over all the layouts
  double cpuSeconds = 4;         // a comparison that would use more gets fewer rounds
  double sliceSeconds = 0.0003;  // for one entry in one round

  std::size_t layouts() const { return std::min<std::size_t>(rounds, 32); }
};

// Verifies each entry, and fills in its times. The sides must be linked in enough layouts. Returns
// the share of the time that went to waiting for a CPU.
double timeInRounds(Comparisons& comparisons, const std::vector<Side>& sides, Scope scope,
                    Effort effort);

}  // namespace trading::bench
