// What the comparison knows of one benchmark in one build.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "bench/compare/statistics.hpp"
#include "bench/plumbing/text.hpp"

namespace trading::bench {

using plumbing::Words;

// Of one call, in Valgrind's model of a CPU.
struct Counts {
  double instructions = 0;
  double mispredictions = 0;

  // An estimate of the time, in instructions. docs/benchmark.md says where the weight is from.
  double cost() const { return instructions + 40 * mispredictions; }
};

// A row of a later build, measured once more beside the first build's.
struct SecondLook {
  Samples later;
  Samples first;
};

struct Benchmark {
  std::string name;  // as Google Benchmark has it
  std::size_t build = 0;

  // The parts of a name such as total/uniform/dp. With a name of any other form, the contender is
  // the whole name, and the benchmark has no rival.
  std::string job{};
  std::string input{};
  std::string contender{};
  std::string rivalry{};  // the name without the contender, which rivals share

  std::string label{};  // baseline, floor and overhead mean something here
  double days = 0;      // the counter of that name, if it has one
  std::string clock{};  // the end of its name that chooses one, such as real_time
  std::int64_t threads = 1;

  Samples seconds{};      // for one call: the median of the rounds in each layout
  Samples wallSeconds{};  // the same by the wall clock, whichever clock it chose
  std::optional<SecondLook> secondLook{};
  std::size_t rounds = 0;
  double calls = 0;  // in a round; 0 if it reports only aggregates
  std::string error{};
  Counts counts{};

  bool isSolver() const;
  bool isCounted() const { return counts.instructions > 0; }
  std::string shape() const;  // its input, unless that names a length

  // Whether a call took no more than a turn of an empty loop does.
  bool measuredNothing() const;
};
using Benchmarks = std::vector<Benchmark>;

// `function` is the name without what Google Benchmark adds to it, such as an argument.
Benchmark benchmarkNamed(const std::string& name, const std::string& function);

// Null if that build has no such row.
const Benchmark* findRow(const Benchmarks& all, const std::string& name, std::size_t build);

// The groups are in the order in which their keys first appear.
struct Group {
  std::string key;
  Benchmarks members;
};
std::vector<Group> groupBy(const Benchmarks& all,
                           const std::function<std::string(const Benchmark&)>& keyOf);

// A benchmark of a later build, and the one with its name in the first. If the row had a second
// look, their times are those.
struct Pair {
  Benchmark later;
  Benchmark first;

  Ratio ratio() const;  // of the times, or of the counted costs
  Verdict verdict() const { return verdictOf(ratio()); }
};
std::vector<Pair> pairsOf(const Benchmarks& all, std::size_t build);

Words namesOf(const Benchmarks& all);  // each once

// The names that one build has and the other lacks.
Words namesOnlyIn(const Benchmarks& all, std::size_t build, std::size_t otherBuild);

}  // namespace trading::bench
