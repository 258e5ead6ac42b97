// Benchmarks as Google Benchmark's guide writes them. builds_test.cpp adds them to a build.
#include <benchmark/benchmark.h>

static void countTo(benchmark::State& state) {
  for (auto _ : state) {
    for (auto i = state.range(0); i > 0; --i) benchmark::DoNotOptimize(i);
  }
}
BENCHMARK(countTo)->Arg(1000)->Arg(2000);
BENCHMARK(countTo)->Name("odd (name)+[1]")->Arg(1000)->Iterations(7)->Repetitions(2);
