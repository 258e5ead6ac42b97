#include "bench/compare/rounds.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <map>
#include <numeric>
#include <random>

#include "bench/compare/google_flags.hpp"

namespace trading::bench {
namespace {

constexpr std::size_t trialRounds = 2;    // they only find how many calls fill a slice
constexpr std::size_t fewestLayouts = 8;  // for an interval
constexpr double shortestTime = 1e-9;

double cpuSecondsSoFar() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// An entry in one layout.
struct Player {
  Entry* entry;
  const Row* row;
  Pool* pool;
  const Side* side = nullptr;
  Samples seconds{};  // one for each round
};

// Enough to fill the slice, going by the best time so far, which no interruption can spoil. Google
// Benchmark's own choice is cut short by one, and rivals would then be warmed unequally.
std::size_t callsInSlice(const Player& player, double sliceSeconds, bool isPrepared) {
  if (player.entry->bestSeconds == 0) return 1;
  const double mostCalls = isPrepared ? 32 : 1e9;  // preparing may take far longer than the call
  return static_cast<std::size_t>(
      std::min(mostCalls, std::ceil(sliceSeconds / player.entry->bestSeconds)));
}

// The process's clock also counts the work of other threads.
void registerCalls(const char* name, const Player& player, std::size_t firstTurn,
                   std::size_t calls) {
  const auto run = [&player, firstTurn](benchmark::State& state) {
    if (player.side != nullptr) player.side->beforeRunning();
    player.pool->startAt(firstTurn);
    player.row->run(state, *player.pool);
  };
  benchmark::RegisterBenchmark(name, run)
      ->Iterations(static_cast<std::int64_t>(calls))
      ->MeasureProcessCPUTime();
}

// Warms the caches with as many calls as will be timed, on the series just before the timed ones.
void registerWarmUp(const Player& player, std::size_t firstTimedTurn, std::size_t calls) {
  constexpr double tooLongToNeedIt = 0.005;
  if (player.entry->bestSeconds > tooLongToNeedIt) return;
  const std::size_t size = player.pool->size();
  registerCalls("warm-up", player, firstTimedTurn + size - calls % size, calls);
}

void playRound(std::vector<Player>& players, Comparison& comparison, double sliceSeconds,
               std::mt19937& random) {
  std::vector<Player*> order(players.size());
  std::iota(order.begin(), order.end(), players.data());
  std::ranges::shuffle(order, random);

  for (const Player* player : order) {
    const std::size_t calls =
        callsInSlice(*player, sliceSeconds, comparison.input.prepare != nullptr);
    registerWarmUp(*player, comparison.rounds, calls);
    registerCalls("timed", *player, comparison.rounds, calls);
  }
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(&collector, "all");
  benchmark::ClearRegisteredBenchmarks();
  std::erase_if(collector.runs,
                [](const auto& run) { return run.run_name.function_name != "timed"; });

  for (std::size_t i = 0; i < order.size(); ++i) {
    const auto& run = collector.runs[i];
    const double seconds =
        std::max(shortestTime, run.cpu_accumulated_time / static_cast<double>(run.iterations));
    order[i]->seconds.push_back(seconds);
    double& best = order[i]->entry->bestSeconds;
    best = best == 0 ? seconds : std::min(best, seconds);
  }
  ++comparison.rounds;
}

// Stopping the clock for an input's `prepare` takes time itself. This row measures how much.
void stopTheClock(benchmark::State& state, Pool&) {
  for (auto _ : state) {
    state.PauseTiming();
    state.ResumeTiming();
  }
}

// Plays up to `rounds` rounds, but stops once the process has used `deadline` seconds of CPU time.
void playLayout(std::vector<Player> players, Comparison& comparison, std::size_t rounds,
                double sliceSeconds, double deadline, std::mt19937& random) {
  const Row clockRow{.job = "", .input = {}, .contender = "", .run = stopTheClock};
  Entry clockEntry{.name = "", .rowName = "", .bestSeconds = shortestTime};
  const std::size_t entries = players.size();
  if (comparison.input.prepare) players.push_back({&clockEntry, &clockRow, players[0].pool});

  for (std::size_t round = 0; round < rounds; ++round) {
    playRound(players, comparison, sliceSeconds, random);
    if (cpuSecondsSoFar() > deadline) break;
  }
  const double clockSeconds = comparison.input.prepare ? medianOf(players.back().seconds) : 0;
  for (const Player& player : std::span(players).first(entries)) {
    player.entry->seconds.push_back(
        std::max(shortestTime, medianOf(player.seconds) - clockSeconds));
  }
}

// In a random order, so that no side always gets the same addresses.
std::map<std::size_t, Module> loadLayout(const std::vector<Side>& sides, std::size_t layout,
                                         Scope scope, std::mt19937& random) {
  std::vector<std::size_t> order(sides.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::shuffle(order, random);
  std::map<std::size_t, Module> modules;
  for (const std::size_t side : order)
    modules.try_emplace(side, sides[side].modules[layout], scope);
  return modules;
}

std::vector<Player> playersOf(Comparison& comparison, const std::vector<Side>& sides,
                              const std::map<std::size_t, Module>& modules, std::size_t layout) {
  std::vector<Player> players;
  players.reserve(comparison.entries.size());
  for (Entry& entry : comparison.entries) {
    const Row& row = modules.at(entry.side).row(entry.rowName);
    Input input = comparison.input;
    input.seriesCount = row.input.seriesCount;  // rivals differ in this only to show its effect
    players.push_back({&entry, &row, &poolOf(input, layout), &sides[entry.side]});
  }
  return players;
}

// Verifies every entry, and plays the trial rounds.
void rehearse(Comparisons& comparisons, const std::vector<Side>& sides, Scope scope,
              double sliceSeconds, std::mt19937& random) {
  const auto modules = loadLayout(sides, 0, scope, random);
  for (Comparison& comparison : comparisons) {
    std::vector<Player> players = playersOf(comparison, sides, modules, 0);
    for (const Player& player : players) {
      const std::string side = sides.size() > 1 ? " in " + player.side->name : "";
      player.side->beforeRunning();
      verify(*player.row, *player.pool, comparison.nameOf(*player.entry) + side);
    }
    for (std::size_t round = 0; round < trialRounds; ++round)
      playRound(players, comparison, sliceSeconds, random);
    comparison.rounds = 0;
  }
}

}  // namespace

double timeInRounds(Comparisons& comparisons, const std::vector<Side>& sides, Scope scope,
                    Effort effort) {
  const auto wallStart = std::chrono::steady_clock::now();
  const double cpuStart = cpuSecondsSoFar();
  std::mt19937 random(std::random_device{}());
  rehearse(comparisons, sides, scope, effort.sliceSeconds, random);

  const std::size_t layouts = effort.layouts();
  const double secondsPerLayout = effort.cpuSeconds / static_cast<double>(layouts);
  std::vector<double> secondsLeft(comparisons.size());
  for (std::size_t layout = 0; layout < layouts; ++layout) {
    const auto modules = loadLayout(sides, layout, scope, random);
    const std::size_t rounds = effort.rounds / layouts + (layout < effort.rounds % layouts ? 1 : 0);
    // The comparisons take turns too, so that each samples the whole run.
    for (std::size_t i = 0; i < comparisons.size(); ++i) {
      secondsLeft[i] += secondsPerLayout;
      if (secondsLeft[i] < 0 && layout >= fewestLayouts) continue;
      const std::vector<Player> players = playersOf(comparisons[i], sides, modules, layout);
      const double deadline = cpuSecondsSoFar() + secondsLeft[i];
      playLayout(players, comparisons[i], rounds, effort.sliceSeconds, deadline, random);
      secondsLeft[i] = deadline - cpuSecondsSoFar();
    }
  }
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - wallStart;
  return 1 - (cpuSecondsSoFar() - cpuStart) / wall.count();
}

}  // namespace trading::bench
