// What --against and --build share, whether they time or count: each later side is compared with
// the first.
#pragma once

#include "bench/compare/study.hpp"

namespace trading::bench {

// The revision and the working tree, or the builds, or else this build alone.
std::vector<Side> chooseSides(const Options& options);

// The rows that run the library, of every side, for the inputs that `wants` accepts. `notes` gets a
// sentence for each side that lacks some contenders, which are left out.
Comparisons rowsOfAllSides(const Run& run, std::vector<Side>& sides, Scope scope,
                           const std::function<bool(const Row&)>& wants, Words& notes);

// An entry of a later side, and the same row of the first.
struct Match {
  std::string name;
  const Entry& entry;
  const Entry& rival;
};
std::vector<Match> matchesOf(const Comparisons& all, std::size_t side);

// --fail-if-slower. Names the rows whose least ratio to the rival is beyond it, and returns the
// exit status.
int applyGate(const Run& run, const Comparisons& all, const std::vector<Side>& sides,
              const std::function<double(const Match&)>& leastRatio);

}  // namespace trading::bench
