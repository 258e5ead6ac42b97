#pragma once

#include <benchmark/benchmark.h>

namespace trading::bench {

// Stopping the clock between calls takes time itself. Benchmarks that do it have this one as a
// rival, and the comparison takes the time of an "overhead" off that of its rivals.
inline void timeStoppedClock(benchmark::State& state) {
  for (auto _ : state) {
    state.PauseTiming();
    state.ResumeTiming();
  }
  state.SetLabel("overhead");
}

}  // namespace trading::bench
