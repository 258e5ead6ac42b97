#include "bench/compare/selection.hpp"

#include <algorithm>
#include <set>

#include "bench/compare/layouts.hpp"
#include "bench/compare/registry.hpp"
#include "bench/compare/wrong_call.hpp"

namespace trading::bench {
namespace {

Words namesMatchingAll(const Words& filters) {
  Words names = namesMatching("all");
  for (const std::string& filter : filters) {
    const Words matching = namesMatching(filter);
    std::erase_if(names,
                  [&](const std::string& name) { return std::ranges::count(matching, name) == 0; });
  }
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1) throw WrongCall("two benchmarks are named " + name);
  }
  return names;
}

}  // namespace

Benchmarks findBenchmarks(Builds& builds, const Words& filters) {
  linkLayouts(builds, 1);
  Benchmarks all;
  for (std::size_t build = 0; build < builds.size(); ++build) {
    whileLoaded({builds[build].layouts[0]}, [&] {
      const Words names = namesMatchingAll(filters);
      if (names.empty()) return;
      for (const Measured& measured : runBenchmarks(names)) {
        requireNoError(measured, builds[build].name);
        all.push_back(measured.benchmark);
        all.back().build = build;
      }
    });
  }
  return all;
}

Benchmarks onlyTheLibrary(Benchmarks all) {
  std::erase_if(all, [](const Benchmark& one) {
    const bool isYardstick = (one.label == "baseline" || one.label == "floor") && !one.isSolver();
    return isYardstick || one.job == "trap" || one.input == "sizes";
  });
  return all;
}

Benchmarks onlyUniform(Benchmarks all, bool exceptSolvers) {
  std::set<std::string> names;
  for (const Benchmark& one : all) names.insert(one.name);
  std::erase_if(all, [&](const Benchmark& one) {
    if (one.input == "uniform" || (exceptSolvers && one.isSolver())) return false;
    return names.contains(one.job + "/uniform/" + one.contender);
  });
  return all;
}

}  // namespace trading::bench
