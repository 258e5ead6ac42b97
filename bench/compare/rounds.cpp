#include "bench/compare/rounds.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <map>
#include <random>
#include <stdexcept>

#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

using Run = benchmark::BenchmarkReporter::Run;

constexpr std::size_t trialRounds = 2;   // they only find how many calls fill a slice
constexpr std::size_t fewestRounds = 8;  // for an interval

struct Collector : benchmark::BenchmarkReporter {
  bool ReportContext(const Context&) override { return true; }
  void ReportRuns(const std::vector<Run>& more) override {
    runs.insert(runs.end(), more.begin(), more.end());
  }

  std::vector<Run> runs;
};

double cpuSecondsSoFar() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double secondsPerCall(const Run& run) {
  return run.cpu_accumulated_time / static_cast<double>(run.iterations);
}

const char* runOnce(const Row& row, std::size_t turn, bool describe) {
  const Contender& contender = row.contender;
  const Work work = row.pool->work(turn % row.pool->size());
  if (contender.prepare != nullptr) contender.prepare(contender, work);
  return contender.run(contender.self, work, describe);
}

void verify(Row& row, const std::string& name) {
  for (std::size_t turn = 0; !row.verified && row.role != "floor" && turn < row.pool->size();
       ++turn) {
    if (runOnce(row, turn, true) != row.pool->rightResult(row.contender.job, turn)) {
      throw std::logic_error("wrong result from " + name);
    }
  }
  row.verified = true;
}

void timeCalls(benchmark::State& state, const Row& row, std::size_t firstTurn) {
  const Contender contender = row.contender;
  const Pool& pool = *row.pool;
  const std::size_t size = pool.size();
  std::size_t turn = firstTurn % size;
  Work work = row.pool->work(turn);
  for ([[maybe_unused]] auto call : state) {
    work.prices = pool.prices(turn);
    if (contender.prepare != nullptr) {
      state.PauseTiming();
      contender.prepare(contender, work);
      state.ResumeTiming();
    }
    contender.run(contender.self, work, false);
    if (++turn == size) turn = 0;
  }
}

// A family is one row, or one contender's rows at several sizes.
void registerFamily(const std::string& name, const std::vector<Row*>& rows, bool sized) {
  const auto daysOf = [](const Row* row) { return static_cast<std::int64_t>(row->pool->days()); };
  const auto measure = [=](benchmark::State& state) {
    Row& row = sized ? **std::ranges::find(rows, state.range(0), daysOf) : *rows[0];
    useInstructionSet(row.target);
    verify(row, name);
    timeCalls(state, row, 0);
    state.SetLabel(row.role);
    state.SetComplexityN(daysOf(&row));
    state.counters["days"] = static_cast<double>(daysOf(&row));
  };
  auto* family = benchmark::RegisterBenchmark(name.c_str(), measure);
  family->ComputeStatistics("spread", spreadOf, benchmark::kPercentage);
  if (!sized) return;
  for (const Row* row : rows) family->Arg(daysOf(row));
  family->Complexity(benchmark::oN);  // left to choose, it takes cache misses for a log factor
}

// Under the names that filters and the JSON know.
void registerByName(Comparisons& comparisons) {
  benchmark::ClearRegisteredBenchmarks();
  std::map<std::string, std::vector<Row*>> sized;
  for (auto& [job, input, rows] : comparisons) {
    for (Row& row : rows) {
      const std::string name = job + "/" + input + "/" + row.name;
      input == "sizes" ? sized[name].push_back(&row) : registerFamily(name, {&row}, false);
    }
  }
  for (const auto& [name, rows] : sized) registerFamily(name, rows, true);
}

// Google Benchmark applies the filter: a row that it leaves out is never verified.
void selectAndVerify(Comparisons& comparisons) {
  runGoogleBenchmark(comparisons, false);
  for (Comparison& comparison : comparisons) {
    std::erase_if(comparison.rows, [](const Row& row) { return !row.verified; });
  }
  std::erase_if(comparisons, [](const Comparison& one) { return one.rows.empty(); });
}

// Stopping the clock around `prepare` takes time itself. This row measures how much.
Row clockAlone(Pool* pool) {
  const Contender nothing{.job = "",
                          .name = "",
                          .run = [](const void*, const Work&, bool) { return ""; },
                          .prepare = [](const Contender&, const Work&) {}};
  return {.name = "", .contender = nothing, .pool = pool, .seconds = {1e-9}};
}

// Enough to fill the slice, going by the row's best time so far, which no interruption can spoil.
// Google Benchmark's own choice is cut short by one, and rivals would then be warmed unequally.
std::int64_t callsIn(double sliceSeconds, const Row& row) {
  const double calls = std::ceil(sliceSeconds / std::max(1e-9, std::ranges::min(row.seconds)));
  // Preparing may take far longer than the call.
  return static_cast<std::int64_t>(std::min(calls, row.contender.prepare == nullptr ? 1e9 : 32));
}

void playRound(Comparison& comparison, double sliceSeconds, std::mt19937& random) {
  const std::size_t round = comparison.rows[0].seconds.size();
  Row clock = clockAlone(comparison.rows[0].pool);
  std::vector<Row*> order;
  order.reserve(comparison.rows.size() + 1);
  for (Row& row : comparison.rows) order.push_back(&row);
  if (order[0]->contender.prepare != nullptr) order.push_back(&clock);
  std::ranges::shuffle(order, random);

  benchmark::ClearRegisteredBenchmarks();
  for (Row* row : order) {
    if (!row->copies.empty()) row->contender = row->copies[round % row->copies.size()];
    const std::int64_t calls = row->seconds.empty() ? 1 : callsIn(sliceSeconds, *row);
    const auto measure = [=](benchmark::State& state) {
      useInstructionSet(row->target);
      // As many calls untimed, on the series before, to warm the caches; not for a very long call.
      const std::size_t start = round + calls * (row->pool->size() - 1);
      const bool warms = row->seconds.empty() || row->seconds.back() < 0.005;
      for (std::int64_t call = 0; warms && call < calls; ++call) runOnce(*row, start + call, false);
      timeCalls(state, *row, round);
    };
    benchmark::RegisterBenchmark("round", measure)->Iterations(calls);
  }
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(&collector, "round");
  for (const Run& run : collector.runs)
    order[run.family_index]->seconds.push_back(secondsPerCall(run));
  if (clock.seconds.size() == 1) return;
  for (Row& row : comparison.rows)
    row.seconds.back() = std::max(1e-9, row.seconds.back() - clock.seconds.back());
}

}  // namespace

const Row* Comparison::find(std::string_view nameOrRole) const {
  const auto found = std::ranges::find_if(
      rows, [&](const Row& row) { return row.name == nameOrRole || row.role == nameOrRole; });
  return found == rows.end() ? nullptr : &*found;
}

double timeInRounds(Comparisons& comparisons, Effort effort) {
  const auto wallStart = std::chrono::steady_clock::now();
  const double cpuStart = cpuSecondsSoFar();
  selectAndVerify(comparisons);
  std::mt19937 random(std::random_device{}());
  std::vector<double> spent(comparisons.size());
  // The comparisons take turns too, so that each samples the whole run.
  for (std::size_t round = 0; round < trialRounds + effort.rounds; ++round) {
    const double due =
        effort.cpuSeconds * static_cast<double>(round) / static_cast<double>(effort.rounds);
    for (std::size_t i = 0; i < comparisons.size(); ++i) {
      if (round >= trialRounds + fewestRounds && spent[i] > due) continue;
      spent[i] -= cpuSecondsSoFar();
      playRound(comparisons[i], effort.sliceSeconds, random);
      spent[i] += cpuSecondsSoFar();
    }
  }
  for (Comparison& comparison : comparisons) {
    for (Row& row : comparison.rows)
      row.seconds.erase(row.seconds.begin(), row.seconds.begin() + trialRounds);
  }
  useInstructionSet(0);
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - wallStart;
  return 1 - (cpuSecondsSoFar() - cpuStart) / wall.count();
}

std::size_t runGoogleBenchmark(Comparisons& comparisons, bool showRows) {
  registerByName(comparisons);
  Collector silent;
  return benchmark::RunSpecifiedBenchmarks(showRows ? nullptr : &silent);
}

}  // namespace trading::bench
