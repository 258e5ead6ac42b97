// Instructions and mispredicted branches in Valgrind's model of a CPU, which no load can change.
#pragma once

#include "bench/compare/library_contenders.hpp"
#include "solutions/command/plumbing/process.hpp"
#include "bench/shapes.hpp"
#include "bench/compare/page.hpp"

namespace trading::bench {

struct Count {
  std::string job;
  std::string name;
  Shape shape;
  double instructions;  // for each day
  double mispredicted;
};

// Each solver's total and trades, and maxProfit, on each shape. Runs the benchmark under Valgrind,
// with its files in `folder`.
std::vector<Count> countPerDay(std::size_t days, const Path& folder);

// What the benchmark does there.
void makeCountedCalls(std::size_t days);

void showCounts(Page& page, const std::vector<Count>& counts, Shape shape);

}  // namespace trading::bench
