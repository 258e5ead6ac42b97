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

// A set of rivals while it is measured.
struct Contest {
  Benchmarks rivals;
  std::vector<Samples> wallSeconds;  // for each rival
  double processSeconds = 0;         // of CPU time, in all the rounds so far
  double threadSeconds = 0;          // the part of that on this thread
};

// Adds a sample to each of the rivals. `order` is that in which their builds were loaded.
void sample(Contest& contest, const Builds& builds, const std::vector<std::size_t>& order,
            std::size_t rounds, double roundSeconds) {
  Benchmarks& rivals = contest.rivals;
  Words names(rivals.size());
  std::ranges::transform(rivals, names.begin(), &Benchmark::name);
  const Clocks start;
  std::vector<Measured> results = runBenchmarks(names, rounds, roundSeconds);
  const Clocks end;
  contest.processSeconds += end.process - start.process;
  contest.threadSeconds += end.thread - start.thread;

  // Several builds have each name, and their results come in the order of loading.
  for (const std::size_t build : order) {
    for (std::size_t i = 0; i < rivals.size(); ++i) {
      if (rivals[i].build != build) continue;
      const auto result = resultFor(results, rivals[i].name, builds[build].name);
      rivals[i].seconds.push_back(std::max(shortestTime, result->benchmark.seconds[0]));
      contest.wallSeconds[i].push_back(std::max(shortestTime, result->wallSeconds));
      results.erase(result);
    }
  }
}

// The usual clock is this thread's CPU time, by which work on a helper thread would be free.
// Rivals share their clock and their number of threads, since both are part of the name.
bool clockMissesSomeWork(const Contest& contest) {
  const bool hasTheUsualClock = contest.rivals[0].clock.empty() && contest.rivals[0].threads == 1;
  return hasTheUsualClock && contest.threadSeconds < 0.99 * contest.processSeconds;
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

// Moves the rivals into `all`, and returns the names of the sets that go by the wall clock.
Words collect(std::vector<Contest>& contests, Benchmarks& all) {
  Words byTheWallClock;
  all.clear();
  for (Contest& contest : contests) {
    Benchmarks& rivals = contest.rivals;
    if (clockMissesSomeWork(contest)) {
      for (std::size_t i = 0; i < rivals.size(); ++i) rivals[i].seconds = contest.wallSeconds[i];
      byTheWallClock.push_back(rivals[0].rivalry);
    }
    takeOffOverhead(rivals);
    all.insert(all.end(), rivals.begin(), rivals.end());
  }
  return byTheWallClock;
}

Words doubtsSince(Clocks start, const Words& byTheWallClock) {
  const Clocks end;
  Words doubts;
  if (end.process - start.process < 0.85 * (end.wall - start.wall)) {
    doubts.emplace_back(
        "The machine was busy. Waiting is not counted, but neighbours can change the true ratios.");
  }
  if (!byTheWallClock.empty()) {
    doubts.push_back("Some work ran on other threads, so these go by the wall clock: " +
                     plumbing::joined(byTheWallClock, ", ") + ".");
  }
  return doubts;
}

}  // namespace

Words measureTimes(Benchmarks& all, Builds& builds, Schedule schedule) {
  std::vector<Contest> contests;
  for (auto& [rivalry, rivals] : groupBy(all, &Benchmark::rivalry)) {
    const std::size_t rounds = roundsFor(rivals, schedule);
    for (Benchmark& one : rivals) {
      one.rounds = rounds;
      one.seconds.clear();
    }
    contests.push_back({rivals, std::vector<Samples>(rivals.size())});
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
      // The contests take turns too, so that each one's samples span the whole run.
      for (Contest& contest : contests) {
        const std::size_t inAll = contest.rivals[0].rounds;
        const std::size_t rounds = inAll * (layout + 1) / layouts - inAll * layout / layouts;
        if (rounds > 0) sample(contest, builds, order, rounds, schedule.roundSeconds);
      }
    });
  }
  return doubtsSince(start, collect(contests, all));
}

}  // namespace trading::bench
