#include "bench/compare/times.hpp"

#include <algorithm>
#include <ctime>
#include <numeric>
#include <random>

#include "bench/compare/layouts.hpp"

namespace trading::bench {
namespace {

constexpr std::size_t mostLayouts = 32;
constexpr double shortestTime = 1e-10;  // so that every ratio is a number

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
  double elapsedSeconds = 0;  // in all the rounds so far, with their set-up and their pauses
  double processSeconds = 0;  // the same in CPU time
  double threadSeconds = 0;   // the part of that on this thread
};

// The rounds that the contest is behind with, once `turn` of the layouts have had their turn. The
// first round shows what one costs, and so how many fit the time.
std::size_t roundsDue(const Contest& contest, Schedule schedule, std::size_t turn,
                      std::size_t layouts) {
  const Benchmark& one = contest.rivals[0];
  if (one.rounds == 0) return 1;
  const double secondsARound = contest.elapsedSeconds / static_cast<double>(one.rounds);
  const auto inAll = static_cast<std::size_t>(
      std::min(static_cast<double>(schedule.rounds), schedule.mostSeconds / secondsARound));
  const std::size_t due = inAll * turn / layouts;
  if (due > one.rounds) return due - one.rounds;
  const bool lacksASample = one.seconds.size() < fewestSamples * turn / layouts;
  return lacksASample ? 1 : 0;
}

// Adds a sample to each of the rivals. `order` is that in which their builds were loaded.
void sample(Contest& contest, const Builds& builds, const std::vector<std::size_t>& order,
            std::size_t rounds, double roundSeconds) {
  Benchmarks& rivals = contest.rivals;
  Benchmarks results;
  const Clocks start;
  // Google Benchmark shuffles them, so a crash could be that of any one.
  runNamed("a later round of " + plumbing::joined(namesOf(rivals), " or "),
           [&] { results = runBenchmarks(namesOf(rivals), rounds, roundSeconds); });
  const Clocks end;
  contest.elapsedSeconds += end.wall - start.wall;
  contest.processSeconds += end.process - start.process;
  contest.threadSeconds += end.thread - start.thread;

  // Several builds have each name, and their results come in the order of loading.
  for (const std::size_t build : order) {
    for (Benchmark& one : rivals) {
      if (one.build != build) continue;
      const Benchmark result = takeResult(results, one.name, builds[build].name);
      one.seconds.push_back(std::max(shortestTime, result.seconds[0]));
      one.wallSeconds.push_back(std::max(shortestTime, result.wallSeconds[0]));
      one.rounds += rounds;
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

// Moves the rivals into `all`, and returns the reasons to doubt their times.
Words collect(std::vector<Contest>& contests, Benchmarks& all) {
  Words byTheWallClock;
  double processSeconds = 0;
  double elapsedSeconds = 0;
  all.clear();
  for (Contest& contest : contests) {
    if (clockMissesSomeWork(contest)) {
      for (Benchmark& one : contest.rivals) one.seconds = one.wallSeconds;
      byTheWallClock.push_back(contest.rivals[0].rivalry);
    }
    takeOffOverhead(contest.rivals);
    all.insert(all.end(), contest.rivals.begin(), contest.rivals.end());
    processSeconds += contest.processSeconds;
    elapsedSeconds += contest.elapsedSeconds;
  }
  Words doubts;
  if (processSeconds < 0.85 * elapsedSeconds) {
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
    for (Benchmark& one : rivals) {
      one.seconds = one.wallSeconds = {};
      one.rounds = 0;
    }
    contests.push_back({rivals});
  }
  const std::size_t layouts = std::min(schedule.rounds, mostLayouts);
  const std::size_t usedBefore = builds[0].layouts.size();
  linkLayouts(builds, usedBefore + layouts);

  std::mt19937 random(std::random_device{}());
  std::vector<std::size_t> order(builds.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::vector<char>> gaps;
  for (std::size_t layout = 0; layout < layouts; ++layout) {
    gaps.emplace_back(random() % (1 << 20));  // moves the prices and the buffers too
    std::ranges::shuffle(order, random);      // so that no build always gets the same addresses
    std::vector<Path> files(order.size());
    for (std::size_t i = 0; i < order.size(); ++i)
      files[i] = builds[order[i]].layouts[usedBefore + layout];
    whileLoaded(files, [&] {
      // The contests take turns too, so that each one's samples span the whole run.
      for (Contest& contest : contests) {
        const std::size_t rounds = roundsDue(contest, schedule, layout + 1, layouts);
        if (rounds > 0) sample(contest, builds, order, rounds, schedule.roundSeconds);
      }
    });
  }
  return collect(contests, all);
}

}  // namespace trading::bench
