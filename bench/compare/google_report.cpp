#include "bench/compare/google_report.hpp"

#include <algorithm>
#include <map>

#include "bench/compare/study.hpp"
#include "bench_facts.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

void verifySelected(const Rows& rows, const Words& selected) {
  for (const Row& row : rows) {
    if (std::ranges::count(selected, row.name()) > 0) verify(row, poolOf(row.input), row.name());
  }
}

// A contender's rows at several sizes are one family, which Google Benchmark fits to a line.
void registerFamilies(const Rows& rows) {
  std::map<std::string, Registration> families;
  for (const Row& row : rows) {
    Registration& family = families[row.family()];
    if (family == nullptr)
      family = registerRow(row)->ComputeStatistics("spread", spreadOf, benchmark::kPercentage);
    // Left to choose a curve, it takes cache misses for a factor of log(days).
    if (row.input.name == sizesInput)
      family->Arg(static_cast<std::int64_t>(row.input.days))->Complexity(benchmark::oN);
  }
}

}  // namespace

int writeGoogleReport(const Rows& rows, const GoogleFlags& google, bool showRows) {
  Words names(rows.size());
  std::ranges::transform(rows, names.begin(), &Row::name);
  const Words selected = selectedNames(names);
  if (selected.empty()) return 2;
  if (!google["list_tests"]) verifySelected(rows, selected);

  const Side build = thisBuild();
  google.applyForReports();
  benchmark::AddCustomContext("CPU", cpuName());
  benchmark::AddCustomContext("Instruction set", instructionSet());
  benchmark::AddCustomContext("Compiler", build.version);
  benchmark::AddCustomContext("Flags", build.flags + "; one-line-sum and read add " + nativeFlags);
  benchmark::AddCustomContext("Allocator", "with glibc, heap trimming is off for every row");
  registerFamilies(rows);
  Collector silent;
  benchmark::RunSpecifiedBenchmarks(showRows ? nullptr : &silent);
  return 0;
}

}  // namespace trading::bench
