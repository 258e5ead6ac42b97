#include "bench/compare/benchmark.hpp"

#include <algorithm>

#include <trading/solver.hpp>

namespace trading::bench {

bool Benchmark::isSolver() const {
  return (job == "total" || job == "trades") &&
         std::ranges::count(solvers(), contender, &Solver::name) > 0;
}

std::string Benchmark::shape() const {
  return input.ends_with("-days") || input == "sizes" ? "uniform" : input;
}

bool Benchmark::measuredNothing() const {
  return isCounted() ? counts.instructions < 10 : medianOf(seconds) < 1e-9;
}

Ratio Pair::ratio() const {
  if (!later.isCounted()) return ratioOf(later.seconds, first.seconds);
  // Two branches may share an entry of Valgrind's predictor, depending on their addresses. So
  // moving the code can add or save a misprediction or two in each call.
  Counts withoutChance = later.counts;
  withoutChance.mispredictions -=
      std::clamp(later.counts.mispredictions - first.counts.mispredictions, -2.0, 2.0);
  const double ratio = later.counts.cost() / first.counts.cost();
  const double ratioWithoutChance = withoutChance.cost() / first.counts.cost();
  return {std::min(ratio, ratioWithoutChance), ratio, std::max(ratio, ratioWithoutChance)};
}

Benchmark benchmarkNamed(const std::string& name, const std::string& function) {
  if (std::ranges::count(function, '/') != 2) {
    return {.name = name, .contender = name, .rivalry = name};
  }
  const std::size_t firstSlash = function.find('/');
  const std::size_t lastSlash = function.rfind('/');
  return {.name = name,
          .job = function.substr(0, firstSlash),
          .input = function.substr(firstSlash + 1, lastSlash - firstSlash - 1),
          .contender = function.substr(lastSlash + 1),
          .rivalry = function.substr(0, lastSlash) + name.substr(function.size())};
}

std::vector<Group> groupBy(const Benchmarks& all,
                           const std::function<std::string(const Benchmark&)>& keyOf) {
  std::vector<Group> groups;
  for (const Benchmark& one : all) {
    const std::string key = keyOf(one);
    auto group = std::ranges::find(groups, key, &Group::key);
    if (group == groups.end()) group = groups.insert(group, {key, {}});
    group->members.push_back(one);
  }
  return groups;
}

const Benchmark* findRow(const Benchmarks& all, const std::string& name, std::size_t build) {
  const auto found = std::ranges::find_if(
      all, [&](const Benchmark& one) { return one.name == name && one.build == build; });
  return found == all.end() ? nullptr : &*found;
}

std::vector<Pair> pairsOf(const Benchmarks& all, std::size_t build) {
  std::vector<Pair> pairs;
  for (const Benchmark& one : all) {
    if (one.build != build) continue;
    const Benchmark* const first = findRow(all, one.name, 0);
    if (first == nullptr) continue;
    pairs.push_back({one, *first});
    if (!one.secondLook) continue;
    pairs.back().later.seconds = one.secondLook->later;
    pairs.back().first.seconds = one.secondLook->first;
  }
  return pairs;
}

Words namesOf(const Benchmarks& all) {
  Words names;
  for (const Group& group : groupBy(all, &Benchmark::name)) names.push_back(group.key);
  return names;
}

Words namesOnlyIn(const Benchmarks& all, std::size_t build, std::size_t otherBuild) {
  Words names;
  for (const Benchmark& one : all) {
    if (one.build == build && findRow(all, one.name, otherBuild) == nullptr)
      names.push_back(one.name);
  }
  return names;
}

}  // namespace trading::bench
