// Lists and runs whatever is registered with Google Benchmark.
#pragma once

#include "bench/compare/benchmark.hpp"

namespace trading::bench {

// Of two values for a flag, the later one counts. Throws WrongCall.
void setGoogleFlags(Words flags);
std::string minTimeFlag(double seconds);

Words namesMatching(const std::string& filter);

constexpr double leastTime = 1e-12;  // with which a round is a single call or batch
constexpr double usualRoundSeconds = 0.0003;

// Runs each benchmark with one of those names `rounds` times, all in random order. The results are
// in the order of registration, and each has one sample: the median of its rounds.
Benchmarks runBenchmarks(const Words& names, std::size_t rounds = 1,
                         double roundSeconds = leastTime);

// The same with the flags as they are set. The results go to the screen, or else to the caller.
Benchmarks runAsFlagsSay(Words names, bool toScreen);

// Runs `work`. If that throws or crashes, the message names `what`, such as "NAME in BUILD".
void runNamed(const std::string& what, const std::function<void()>& work);

// Takes out the first result with that name. Throws if there is none, or if it is an error, as in
// "wrong result from NAME in BUILD".
Benchmark takeResult(Benchmarks& results, const std::string& name, const std::string& build);

}  // namespace trading::bench
