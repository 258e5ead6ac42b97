#include "bench/compare/selection.hpp"

#include <algorithm>
#include <cstdlib>

#include "bench/compare/discovery.hpp"
#include "bench/compare/wrong_call.hpp"

namespace trading::bench {
namespace {

constexpr const char* onOwnPrices = "^(total|trades)/(unlearned|repeated)/";

bool has(const Words& names, const std::string& name) {
  return std::ranges::count(names, name) > 0;
}

void keepOnly(Words& names, const Words& allowed) {
  std::erase_if(names, [&](const std::string& name) { return !has(allowed, name); });
}

// The benchmarks read this as they load.
void registerExtras(bool areWanted) { setenv("TRADING_BENCH_EXTRAS", areWanted ? "1" : "0", 1); }

// A stopped clock is a correction to its rivals' times, so it runs exactly when one of them does.
void pairStoppedClocks(Words& names, const Words& registered) {
  std::erase_if(names, [](const std::string& name) { return name.ends_with("/stopped-clock"); });
  for (const std::string& name : Words(names)) {
    const std::string clock = name.substr(0, name.rfind('/')) + "/stopped-clock";
    if (has(registered, clock) && !has(names, clock)) names.push_back(clock);
  }
}

bool saysNothingOfTheLibrary(const Benchmark& one) {
  const bool isYardstick = one.label == "baseline" || one.label == "floor";
  return (isYardstick && !one.isSolver()) || one.job == "trap";
}

bool alsoRunsOnUniformPrices(const Benchmark& one, const Words& registered) {
  return one.input != "uniform" && has(registered, one.job + "/uniform/" + one.contender);
}

}  // namespace

Benchmarks chooseBenchmarks(Builds& builds, const Options& options, Output output) {
  // 1. Start from the usual benchmarks, with the extras if they are asked for, or from the user's
  // prices.
  const bool wantsExtras = options.full || (options.comparesBuilds() && options.filterChooses());
  registerExtras(wantsExtras);
  const Words registered = namesIn(builds, options.priceFile ? onOwnPrices : "all");
  Words names = registered;

  // 2. A filter takes some away, but never the correction for a stopped clock.
  if (options.filter) keepOnly(names, namesIn(builds, *options.filter));
  if (output == Output::tables) pairStoppedClocks(names, registered);
  Benchmarks chosen = findBenchmarks(builds, names);

  // 3. Builds and counts are about the library alone.
  const bool isAboutTheLibrary = options.comparesBuilds() || options.counts;
  if (isAboutTheLibrary) std::erase_if(chosen, saysNothingOfTheLibrary);

  // 4. The summary of a single build has only uniform prices at the usual length, except for the
  // overview's grids of the solvers.
  if (output == Output::tables && options.isSummary() && !options.hasRivalBuilds()) {
    std::erase_if(chosen, [&](const Benchmark& one) {
      const bool isInAGrid = one.isSolver() && one.input == one.shape() && !isAboutTheLibrary;
      return !isInAGrid && alsoRunsOnUniformPrices(one, registered);
    });
  }

  if (chosen.empty()) throw WrongCall("there is no benchmark to measure");
  return chosen;
}

}  // namespace trading::bench
