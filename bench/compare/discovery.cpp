#include "bench/compare/discovery.hpp"

#include <algorithm>

#include "bench/compare/layouts.hpp"
#include "bench/compare/registry.hpp"
#include "bench/compare/wrong_call.hpp"

namespace trading::bench {
namespace {

// A whole round, so that a fault of a later call shows now, while the benchmark runs alone.
Benchmark runOnce(const std::string& name, const Build& build) {
  Benchmarks results;
  runNamed(name + " in " + build.name,
           [&] { results = runBenchmarks({name}, 1, usualRoundSeconds); });
  if (results.size() > 1) throw WrongCall("two benchmarks are named " + name);
  return takeResult(results, name, build.name);
}

}  // namespace

Words namesIn(Builds& builds, const std::string& filter) {
  linkLayouts(builds, 1);
  using plumbing::operator+;
  Words names;
  for (const Build& build : builds) {
    // A benchmark may throw as it registers, say for a solver that its build lacks.
    runNamed("registering the benchmarks in " + build.name, [&] {
      whileLoaded({build.layouts[0]}, [&] { names = names + namesMatching(filter); });
    });
  }
  return names;
}

Benchmarks findBenchmarks(const Builds& builds, const Words& names) {
  Benchmarks all;
  for (std::size_t build = 0; build < builds.size(); ++build) {
    whileLoaded({builds[build].layouts[0]}, [&] {
      for (const std::string& name : namesMatching("all")) {
        if (std::ranges::count(names, name) == 0) continue;
        all.push_back(runOnce(name, builds[build]));
        all.back().build = build;
      }
    });
  }
  return all;
}

}  // namespace trading::bench
