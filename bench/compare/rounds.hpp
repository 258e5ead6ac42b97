// The one timer. A round times each row of a comparison for a moment, in random order, so that a
// slow spell of the machine hits rivals alike.
#pragma once

#include <string>
#include <vector>

#include "bench/pool.hpp"
#include "bench/compare/statistics.hpp"

namespace trading::bench {

struct Row {
  std::string name;
  Contender contender;
  Pool* pool;
  std::string role{};       // "baseline", "floor" or nothing. A floor has no result to verify.
  std::int64_t target = 0;  // a Highway target, or 0 for the best
  std::vector<Contender> copies{};  // see load.hpp

  bool verified = false;
  Samples seconds{};  // of CPU time, for one call
};

// Google Benchmark knows a row as job/input/name, and as job/sizes/name/days if the input is that.
struct Comparison {
  std::string job;
  std::string input;
  std::vector<Row> rows{};

  const Row* find(std::string_view nameOrRole) const;
};
using Comparisons = std::vector<Comparison>;

struct Effort {
  std::size_t rounds = 200;
  double cpuSeconds = 4;         // a comparison that has used this much stops early, after 8 rounds
  double sliceSeconds = 0.0003;  // for one row in one round
};

// Drops the rows that --benchmark_filter leaves out, verifies the others, and fills in their times.
// A wrong result throws. Returns the share of the time that went to waiting for a CPU.
double timeInRounds(Comparisons& comparisons, Effort effort);

// The same rows through Google Benchmark's own loop and reporters. Returns how many there were.
std::size_t runGoogleBenchmark(Comparisons& comparisons, bool showRows);

}  // namespace trading::bench
