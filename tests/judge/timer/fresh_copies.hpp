// An answer may change its vector, so it gets a fresh copy for each call while the clock is
// stopped. So do its rivals.
#pragma once

#include "bench/series.hpp"

namespace kata_try {

// Registers `run` for each shape. The clock is the process's, so work on another thread counts.
void registerOnEachShape(const std::string& job, std::string_view contender, const auto& run) {
  for (const std::string& shape : trading::bench::shapeNames()) {
    const auto runOnShape = [=](benchmark::State& state) {
      run(state, trading::bench::seriesOf(shape));
    };
    const std::string name = job + "/" + shape + "/" + std::string(contender);
    benchmark::RegisterBenchmark(name.c_str(), runOnShape)->MeasureProcessCPUTime();
  }
}

void timeOnFreshCopies(benchmark::State& state, trading::bench::Series& series, const auto& copy,
                       const auto& call) {
  for (auto _ : state) {
    state.PauseTiming();
    copy(series.next());
    state.ResumeTiming();
    auto result = call();
    benchmark::DoNotOptimize(result);
  }
}

}  // namespace kata_try
