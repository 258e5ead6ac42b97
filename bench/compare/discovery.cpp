#include "bench/compare/discovery.hpp"

#include <algorithm>

#include "bench/compare/layouts.hpp"
#include "bench/compare/registry.hpp"
#include "bench/compare/wrong_call.hpp"

namespace trading::bench {
namespace {

// A benchmark may throw as it registers, say for a solver that its build lacks.
Words namesInBuild(const Build& build, const std::string& filter) try {
  Words names;
  whileLoaded({build.layouts[0]}, [&] { names = namesMatching(filter); });
  return names;
} catch (const WrongCall& error) {
  throw WrongCall(build.name + ": " + error.what());
} catch (const std::exception& error) {
  throw std::runtime_error(error.what() + (" from registering the benchmarks in " + build.name));
}

Benchmark runOnce(const std::string& name, const Build& build) {
  std::vector<Measured> results;
  try {
    results = runBenchmarks({name});
  } catch (const std::exception& error) {
    throw std::runtime_error(error.what() + (" from " + name + " in " + build.name));
  }
  if (results.size() > 1) throw WrongCall("two benchmarks are named " + name);
  return resultFor(results, name, build.name)->benchmark;
}

}  // namespace

Words namesIn(Builds& builds, const std::string& filter) {
  linkLayouts(builds, 1);
  Words names;
  for (const Build& build : builds) {
    for (const std::string& name : namesInBuild(build, filter)) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  return names;
}

Benchmarks findBenchmarks(Builds& builds, const Words& names) {
  linkLayouts(builds, 1);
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
