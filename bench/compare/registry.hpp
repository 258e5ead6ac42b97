// Lists and runs whatever is registered with Google Benchmark.
#pragma once

#include "bench/compare/benchmark.hpp"

namespace trading::bench {

// Of two values for a flag, the later one counts. Throws WrongCall.
void setGoogleFlags(Words flags);
std::string minTimeFlag(double seconds);

Words namesMatching(const std::string& filter);
std::string filterFor(const Words& names);  // matches those and no others

struct Measured {
  Benchmark benchmark;     // with one sample: the median of the rounds
  double wallSeconds = 0;  // the same by the wall clock, whichever clock it chose
  double calls = 0;        // in a round; 0 if it reports only aggregates
  std::string error;
};

// Runs each benchmark with one of those names `rounds` times, all in random order. The results are
// in the order of registration. With the least time, a round is a single call.
constexpr double leastTime = 1e-12;
std::vector<Measured> runBenchmarks(const Words& names, std::size_t rounds = 1,
                                    double roundSeconds = leastTime);

// The first result with that name. Throws if there is none, or if it is an error, as in "wrong
// result from NAME in BUILD".
std::vector<Measured>::const_iterator resultFor(const std::vector<Measured>& results,
                                                const std::string& name, const std::string& build);

// Runs them with the flags as they are set, so as to write only the file of --benchmark_out.
void runSilently(const Words& names);

}  // namespace trading::bench
