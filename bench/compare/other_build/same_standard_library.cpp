// A build with another standard library, or in its debug mode, would hand Google Benchmark strings
// and vectors that it cannot read. These types are part of the symbol for ArgNames, so such a build
// is refused as it loads, before any of its code runs.
#include <benchmark/benchmark.h>

[[gnu::used]] static void neverCalled() {
  benchmark::RegisterBenchmark("", [](benchmark::State&) {})->ArgNames(std::vector<std::string>());
}
