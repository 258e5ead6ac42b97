#include "bench/compare/times.hpp"

#include <algorithm>
#include <ctime>
#include <numeric>
#include <random>

#include "bench/compare/layouts.hpp"
#include "bench/compare/registry.hpp"

namespace trading::bench {
namespace {

constexpr std::size_t mostLayouts = 32;
constexpr double shortestTime = 1e-10;  // so that every ratio is a number

std::size_t roundsFor(const Benchmarks& rivals, Schedule schedule) {
  constexpr double callsInACheck = 4;
  double seconds = 0;
  for (const Benchmark& one : rivals) {
    seconds += callsInACheck * one.seconds[0] + std::max(one.seconds[0], schedule.roundSeconds);
  }
  const double affordable = std::max<double>(fewestSamples, schedule.mostSeconds / seconds);
  return static_cast<std::size_t>(std::min(affordable, static_cast<double>(schedule.rounds)));
}

// Adds a sample to each of the rivals. `order` is that in which their builds were loaded.
void sample(Benchmarks& rivals, const Builds& builds, const std::vector<std::size_t>& order,
            std::size_t rounds, double roundSeconds) {
  Words names(rivals.size());
  std::ranges::transform(rivals, names.begin(), &Benchmark::name);
  std::vector<Measured> results = runBenchmarks(names, rounds, roundSeconds);

  // Several builds have each name, and their results come in the order of loading.
  for (const std::size_t build : order) {
    for (Benchmark& one : rivals) {
      if (one.build != build) continue;
      const auto result = std::ranges::find_if(
          results, [&](const Measured& measured) { return measured.benchmark.name == one.name; });
      requireNoError(*result, builds[build].name);
      one.seconds.push_back(std::max(shortestTime, result->benchmark.seconds[0]));
      results.erase(result);
    }
  }
}

void takeOffOverhead(Benchmarks& rivals) {
  const auto found = std::ranges::find(rivals, "overhead", &Benchmark::label);
  if (found == rivals.end()) return;
  const Samples overhead = found->seconds;
  rivals.erase(found);
  for (Benchmark& one : rivals) {
    for (std::size_t i = 0; i < overhead.size(); ++i) {
      one.seconds[i] = std::max(shortestTime, one.seconds[i] - overhead[i]);
    }
  }
}

double secondsOn(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

struct Clocks {
  double wall = secondsOn(CLOCK_MONOTONIC);
  double process = secondsOn(CLOCK_PROCESS_CPUTIME_ID);
  double thread = secondsOn(CLOCK_THREAD_CPUTIME_ID);
};

Words doubtsSince(Clocks start, const Benchmarks& all) {
  const Clocks end;
  const double process = end.process - start.process;
  const bool countsOtherThreads =
      std::ranges::any_of(all, [](const Benchmark& one) { return one.name.ends_with("_time"); });
  Words doubts;
  if (process < 0.85 * (end.wall - start.wall)) {
    doubts.emplace_back(
        "The machine was busy. Waiting is not counted, but neighbours can change the true ratios.");
  }
  if (end.thread - start.thread < 0.99 * process && !countsOtherThreads) {
    doubts.emplace_back("Some work ran on other threads, and is not in these times.");
  }
  return doubts;
}

}  // namespace

Words measureTimes(Benchmarks& all, Builds& builds, Schedule schedule) {
  std::vector<Group> groups = groupBy(all, &Benchmark::rivalry);
  for (auto& [rivalry, rivals] : groups) {
    const std::size_t rounds = roundsFor(rivals, schedule);
    for (Benchmark& one : rivals) {
      one.rounds = rounds;
      one.seconds.clear();
    }
  }
  const std::size_t layouts = std::min(schedule.rounds, mostLayouts);
  linkLayouts(builds, layouts);

  const Clocks start;
  std::mt19937 random(std::random_device{}());
  std::vector<std::size_t> order(builds.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::vector<char>> gaps;
  for (std::size_t layout = 0; layout < layouts; ++layout) {
    gaps.emplace_back(random() % (1 << 20));  // moves the prices and the buffers too
    std::ranges::shuffle(order, random);      // so that no build always gets the same addresses
    std::vector<Path> files(order.size());
    for (std::size_t i = 0; i < order.size(); ++i) files[i] = builds[order[i]].layouts[layout];
    whileLoaded(files, [&] {
      // The groups take turns too, so that each one's samples span the whole run.
      for (auto& [rivalry, rivals] : groups) {
        const std::size_t inAll = rivals[0].rounds;
        const std::size_t rounds = inAll * (layout + 1) / layouts - inAll * layout / layouts;
        if (rounds > 0) sample(rivals, builds, order, rounds, schedule.roundSeconds);
      }
    });
  }

  all.clear();
  for (auto& [rivalry, rivals] : groups) {
    takeOffOverhead(rivals);
    all.insert(all.end(), rivals.begin(), rivals.end());
  }
  return doubtsSince(start, all);
}

}  // namespace trading::bench
