// How one row is verified and timed.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include <trading/trading.hpp>

#include "bench/pool.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {

// Allocated once for each size, outside the timing.
struct Buffers {
  std::vector<Trade> trades;
  std::vector<char> text;
};

inline Buffers& buffersFor(std::size_t days) {
  static Buffers buffers;
  buffers.trades.resize(std::max(buffers.trades.size(), maxTradeCount(days)));
  buffers.text.resize(maxReportSize(buffers.trades.size()));
  return buffers;
}

// What a floor returns. It solves nothing, so there is nothing to verify.
template <class Work>
struct NoAnswer {
  Work work;
};
template <class Work>
NoAnswer(Work) -> NoAnswer<Work>;

// The type of a result says which job it answers.
inline bool isRight(Profit total, const Case& series) { return total == series.total; }
inline bool isRight(std::span<Trade> trades, const Case& series) {
  return std::ranges::equal(trades, series.trades);
}
inline bool isRight(std::string_view text, const Case& series) { return text == series.text; }
inline bool isRight(const std::vector<std::string>& lines, const Case& series) {
  return joinLines(lines) == series.text;
}
template <class Work>
bool isRight(const NoAnswer<Work>&, const Case&) {
  return true;
}

// The middle half of the repetitions, as a share of their median. Unlike a standard deviation, it
// is not thrown by one interruption.
inline double spreadOf(const std::vector<double>& repetitions) {
  std::vector<double> sorted = repetitions;
  std::ranges::sort(sorted);
  const std::size_t quarter = sorted.size() / 4;
  const double median = sorted[sorted.size() / 2];
  return median == 0 ? 0 : (sorted[sorted.size() - 1 - quarter] - sorted[quarter]) / median;
}

struct Row {
  std::string name;  // job/input/contender
  PoolSpec pool;
  std::string role{};       // "baseline", "floor" or nothing
  std::int64_t target = 0;  // a Highway target, or 0 for the best
};

// Registers `solve(series, buffers)`. A wrong result throws, which ends the run.
auto* addRow(const Row& row, auto solve) {
  auto measure = [=, verifiedDays = std::size_t{0}](benchmark::State& state) mutable {
    PoolSpec spec = row.pool;
    if (spec.days == 0) {  // the row has several sizes: keep the pool too long to learn
      spec.days = state.range(0);
      spec.size *= static_cast<unsigned>(std::max<std::size_t>(1, PoolSpec{}.days / spec.days));
    }
    const std::vector<Case>& pool = poolOf(spec);
    Buffers& buffers = buffersFor(spec.days);
    useInstructionSet(row.target);
    if (std::exchange(verifiedDays, spec.days) != spec.days) {
      for (const Case& series : pool) {
        if (!isRight(solve(series, buffers), series)) {
          throw std::logic_error("wrong result from " + row.name);
        }
      }
    }

    std::size_t turn = 0;
    for ([[maybe_unused]] auto iteration : state) {
      auto result = solve(pool[turn], buffers);
      benchmark::DoNotOptimize(result);
      benchmark::ClobberMemory();
      if (++turn == pool.size()) turn = 0;
    }
    state.SetLabel(row.role);
    state.SetComplexityN(static_cast<std::int64_t>(spec.days));
    state.counters["days"] = static_cast<double>(spec.days);
  };
  return benchmark::RegisterBenchmark(row.name.c_str(), measure)
      ->ComputeStatistics("spread", spreadOf, benchmark::kPercentage);
}

}  // namespace trading::bench
