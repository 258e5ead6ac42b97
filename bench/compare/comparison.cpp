#include "bench/compare/comparison.hpp"

#include <algorithm>

#include "bench/compare/google_flags.hpp"

namespace trading::bench {

const Entry* Comparison::find(std::string_view name, std::size_t side) const {
  const auto found = std::ranges::find_if(
      entries, [&](const Entry& entry) { return entry.name == name && entry.side == side; });
  return found == entries.end() ? nullptr : &*found;
}

const Entry* Comparison::find(Role role) const {
  const auto found = std::ranges::find(entries, role, &Entry::role);
  return found == entries.end() ? nullptr : &*found;
}

Entry& addEntry(Comparisons& comparisons, const Row& row, std::size_t side) {
  auto comparison = std::ranges::find_if(comparisons, [&](const Comparison& one) {
    return one.job == row.job && one.input.name == row.input.name &&
           one.input.days == row.input.days;
  });
  if (comparison == comparisons.end())
    comparison = comparisons.insert(comparison, {row.job, row.input});
  comparison->entries.push_back({row.contender, row.name(), side, row.role, row.isSolver});
  return comparison->entries.back();
}

// Google Benchmark applies its own filter, here to benchmarks that only note that they were chosen.
std::vector<std::string> selectedNames(const std::vector<std::string>& names) {
  std::vector<std::string> selected;
  benchmark::ClearRegisteredBenchmarks();
  for (const std::string& name : names) {
    benchmark::RegisterBenchmark(name.c_str(), [&](benchmark::State& state) {
      selected.push_back(name);
      state.SkipWithError("not meant to be timed");
    });
  }
  Collector silent;
  benchmark::RunSpecifiedBenchmarks(&silent);
  benchmark::ClearRegisteredBenchmarks();
  return selected;
}

void applyFilter(Comparisons& comparisons) {
  std::vector<std::string> names;
  for (const Comparison& comparison : comparisons) {
    for (const Entry& entry : comparison.entries) names.push_back(comparison.nameOf(entry));
  }
  names = selectedNames(names);
  for (Comparison& comparison : comparisons) {
    std::erase_if(comparison.entries, [&](const Entry& entry) {
      return std::ranges::count(names, comparison.nameOf(entry)) == 0;
    });
  }
  std::erase_if(comparisons, [](const Comparison& one) { return one.entries.empty(); });
}

void verify(const Row& row, Pool& pool, const std::string& name) {
  pool.checking = true;
  pool.sawWrongResult = false;
  runCalls(pool.size(), [&](benchmark::State& state) { row.run(state, pool); });
  pool.checking = false;
  if (pool.sawWrongResult) throw WrongResult("wrong result from " + name);
}

void runCalls(std::size_t calls, const std::function<void(benchmark::State&)>& function) {
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark("calls", function)->Iterations(static_cast<std::int64_t>(calls));
  Collector silent;
  benchmark::RunSpecifiedBenchmarks(&silent, "calls");
  benchmark::ClearRegisteredBenchmarks();
}

}  // namespace trading::bench
