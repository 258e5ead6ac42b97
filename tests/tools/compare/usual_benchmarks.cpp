// Benchmarks as Google Benchmark's guide writes them. The tests add them to a build.
#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <thread>
#include <vector>

static void spin(std::int64_t steps) {
  for (; steps > 0; --steps) benchmark::DoNotOptimize(steps);
}

static void countTo(benchmark::State& state) {
  for (auto _ : state) spin(state.range(0));
}
BENCHMARK(countTo)->Arg(1000)->Arg(2000);
BENCHMARK(countTo)->Name("odd (name)+[1]")->Arg(1000)->Iterations(7)->Repetitions(2);

// A library with such a variable cannot be unloaded while its thread lives.
static void reusesABuffer(benchmark::State& state) {
  thread_local std::vector<int> buffer;
  for (auto _ : state) buffer.assign(100, 0);
}
BENCHMARK(reusesABuffer);

static void throws(benchmark::State&) { throw std::runtime_error("no such solver"); }
BENCHMARK(throws);

static void aborts(benchmark::State&) { std::abort(); }
static void exits(benchmark::State&) { std::exit(0); }
static void abortsInItsSecondCall(benchmark::State& state) {
  int calls = 0;
  for (auto _ : state) {
    if (++calls == 2) std::abort();
  }
}
BENCHMARK(aborts)->Name("fatal/aborts");
BENCHMARK(exits)->Name("fatal/exits");
BENCHMARK(abortsInItsSecondCall)->Name("fatal/second-call");

static void deleted(benchmark::State& state) {
  [[maybe_unused]] std::int64_t sum = 0;
  for (auto _ : state) {
    for (int i = 0; i < 1000; ++i) sum += i;
  }
}
BENCHMARK(deleted);

static void sleepsFirst(benchmark::State& state) {
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  for (auto _ : state) spin(1000);
}
static void sleepsWhilePaused(benchmark::State& state) {
  for (auto _ : state) {
    state.PauseTiming();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    state.ResumeTiming();
    spin(1'000'000);
  }
}
BENCHMARK(sleepsFirst);
BENCHMARK(sleepsWhilePaused);

// Valgrind would count something else than these time.
static void pauses(benchmark::State& state) {
  for (auto _ : state) {
    state.PauseTiming();
    spin(100);
    state.ResumeTiming();
  }
}
static void timesItself(benchmark::State& state) {
  for (auto _ : state) state.SetIterationTime(1);
}
BENCHMARK(pauses)->Name("uncountable/paused");
BENCHMARK(countTo)->Name("uncountable/threaded")->Arg(1000)->Threads(2);
BENCHMARK(timesItself)->Name("uncountable/manual")->UseManualTime();
BENCHMARK(countTo)->Name("uncountable/summed")->Arg(1000)->Repetitions(2)->ReportAggregatesOnly();

static void onAHelper(benchmark::State& state) {
  for (auto _ : state) std::thread(spin, 10'000'000).join();
}
static void alone(benchmark::State& state) {
  for (auto _ : state) spin(500'000);
}
BENCHMARK(onAHelper)->Name("work/shared/much-on-a-helper");
BENCHMARK(alone)->Name("work/shared/little-alone");
BENCHMARK(alone)->Name("work/apart/alone");
BENCHMARK(alone)->Name("work/apart/by-real-time")->UseRealTime();

// This stands for an instruction set that Valgrind lacks, whatever this CPU has.
static const bool isRegistered = [] {
  const char* const preloaded = std::getenv("LD_PRELOAD");
  if (preloaded != nullptr && std::strstr(preloaded, "vgpreload") != nullptr) return false;
  benchmark::RegisterBenchmark("total/uniform/simd@NotInValgrind", alone);
  return true;
}();
