// Rows that are rivals: the same job on the same input.
#pragma once

#include "bench/compare/statistics.hpp"
#include "bench/row.hpp"

namespace trading::bench {

// One row of one side, and what was measured of it.
struct Entry {
  std::string name;     // the contender's
  std::string rowName;  // in the side's modules
  std::size_t side = 0;
  Role role = Role::contender;
  bool isSolver = false;

  Samples seconds{};  // of CPU time for one call: the median in each layout
  double bestSeconds = 0;
  double instructions = 0;  // for each day, with --counts
  double mispredicted = 0;
};

struct Comparison {
  std::string job;
  Input input;
  std::vector<Entry> entries{};
  std::size_t rounds = 0;  // played so far

  // As the JSON and --benchmark_filter have it.
  std::string nameOf(const Entry& entry) const { return Row{job, input, entry.name, {}}.name(); }

  // Null if there is none.
  const Entry* find(std::string_view name, std::size_t side = 0) const;
  const Entry* find(Role role) const;
};
using Comparisons = std::vector<Comparison>;

// Adds the row to the comparison for its job and input, which is made if need be.
Entry& addEntry(Comparisons& comparisons, const Row& row, std::size_t side = 0);

// The names that --benchmark_filter lets through.
std::vector<std::string> selectedNames(const std::vector<std::string>& names);
void applyFilter(Comparisons& comparisons);

// Runs the row once on each series of the pool, and throws WrongResult if a result is wrong.
struct WrongResult : std::runtime_error {
  using runtime_error::runtime_error;
};
void verify(const Row& row, Pool& pool, const std::string& name);

// Runs a benchmark function once, with that many calls in its loop, and reports nothing.
void runCalls(std::size_t calls, const std::function<void(benchmark::State&)>& function);

}  // namespace trading::bench
