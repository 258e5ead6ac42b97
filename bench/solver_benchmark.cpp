// Every row of the benchmark. Google Benchmark runs them one by one for its own reports, and
// compare/ runs the same functions in paired rounds for the tables.
#include <benchmark/benchmark.h>

#include <trading/trading.hpp>

#include "bench/baselines.hpp"
#include "bench/row.hpp"

namespace trading::bench {
namespace {

// Each call takes the pool's next series, because a branch predictor would learn a single one.

void total(benchmark::State& state, Pool& pool, const Solver* solver) {
  for (auto _ : state) {
    Profit profit = solver->maxProfit(pool.next(state));
    benchmark::DoNotOptimize(profit);
    pool.check(profit);
  }
}

void trades(benchmark::State& state, Pool& pool, const Solver* solver) {
  const std::span<Trade> buffer = pool.tradeBuffer();
  for (auto _ : state) {
    std::span<Trade> found = solver->findTrades(pool.next(state), buffer);
    benchmark::DoNotOptimize(found);
    pool.check(found);
  }
}

template <auto write>
void text(benchmark::State& state, Pool& pool, const Solver* solver) {
  const std::span<Trade> tradeBuffer = pool.tradeBuffer();
  const std::span<char> textBuffer = pool.textBuffer();
  for (auto _ : state) {
    std::string_view report = write(solver->findTrades(pool.next(state), tradeBuffer), textBuffer);
    benchmark::DoNotOptimize(report);
    pool.check(report);
  }
}

// A free function of the prices, which returns the total or the report's lines.
template <class Result, Result (*function)(Prices)>
void call(benchmark::State& state, Pool& pool) {
  for (auto _ : state) {
    Result result = function(pool.next(state));
    benchmark::DoNotOptimize(result);
    pool.check(result);
  }
}

// A floor does only the work that no solution can avoid, so it has no result to check.
template <auto work>
void floor(benchmark::State& state, Pool& pool) {
  for (auto _ : state) {
    auto result = work(pool.next(state), pool);
    benchmark::DoNotOptimize(result);
  }
}

using Lines = std::vector<std::string>;
using Solvers = std::span<const Solver* const>;

void addSolvers(Rows& rows, const Input& input, Solvers list, std::string_view totalBaseline,
                std::string_view tradesBaseline) {
  for (const Solver* solver : list) {
    rows.add("total", input, solver->name(), total, solver).isSolver = true;
    if (solver->name() == totalBaseline) rows.back().role = Role::baseline;
    rows.add("trades", input, solver->name(), trades, solver).isSolver = true;
    if (solver->name() == tradesBaseline) rows.back().role = Role::baseline;
  }
}

void addPublicFunctions(Rows& rows, const Input& input) {
  rows.add("total", input, "maxProfit", call<Profit, maxProfit>);
  rows.add("text", input, "simd+writeReport", text<writeReport>, &solverNamed("simd"));
  rows.add("lines", input, "portfolioTradingReport", call<Lines, portfolioTradingReport>);
}

void addBaselinesAndFloors(Rows& rows, const Input& input) {
  const Solver* const scanner = &solverNamed("run-scanner");
  rows.add("total", input, "one-line-sum", call<Profit, oneLineSum>).role = Role::baseline;
  rows.add("total", input, "read", floor<readPrices>).role = Role::floor;
  rows.add("trades", input, "read+fill", floor<readAndFillTrades>).role = Role::floor;
  rows.add("text", input, "run-scanner+to_chars", text<toCharsReport>, scanner).role =
      Role::baseline;
  rows.add("text", input, "read+fill", floor<readAndFillText>).role = Role::floor;
  rows.add("lines", input, "interview-answer", call<Lines, interviewReport>).role = Role::baseline;
  rows.add("lines", input, "allocate", floor<allocateLines>).role = Role::floor;
}

}  // namespace

Rows benchmarkRows(Scope scope, Solvers solversToTime) {
  Rows rows;
  for (const std::string& shape : shapeNames()) {
    const Input input{.name = shape, .shape = shape, .days = scope.days};
    addSolvers(rows, input, solversToTime, "", "run-scanner");
    if (scope.days > kataDays) continue;  // the other rows rely on the kata's bounds
    addPublicFunctions(rows, input);
    addBaselinesAndFloors(rows, input);
  }

  // The trap of timing too few series, which the branch predictor then learns.
  for (const unsigned count : {1U, 2U, poolSize, 16U}) {
    const std::string name = "pool-of-" + std::to_string(count);
    const Input input{.name = "runner", .days = scope.days, .seriesCount = count};
    rows.add("trap", input, name, trades, &solverNamed("runner"));
    if (count == poolSize) rows.back().role = Role::baseline;
  }
  if (!scope.full) return rows;

  for (const std::size_t days : {6, 30, 100}) {
    const Input input{.name = std::to_string(days) + "-days", .days = days};
    addSolvers(rows, input, solversToTime, "daily-gains", "daily-gains");
    addPublicFunctions(rows, input);
  }
  addOnEachInstructionSet(rows, "simd");
  addOnEachInstructionSet(rows, "maxProfit");

  static const Validated validated(solverNamed("simd"), {.maxDays = SIZE_MAX});
  const Input uniform{.name = "uniform", .days = scope.days};
  rows.add("total", uniform, "Validated(simd)", total, &validated);
  rows.add("trades", uniform, "Validated(simd)", trades, &validated);

  for (const std::size_t days : {30, 300, 3'000, 30'000, 300'000, 3'000'000}) {
    addSolvers(rows, {.name = sizesInput, .days = days}, solversToTime, "", "");
  }
  return rows;
}

Registration registerRow(const Row& row) {
  return benchmark::RegisterBenchmark(row.family().c_str(), [row](benchmark::State& state) {
    Input input = row.input;
    if (input.name == sizesInput) input.days = state.range(0);
    row.run(state, poolOf(input));
    state.SetLabel(labelOf(row.role));
    state.SetComplexityN(static_cast<std::int64_t>(input.days));
    state.counters["days"] = static_cast<double>(input.days);
  });
}

}  // namespace trading::bench
