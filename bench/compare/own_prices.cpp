// A user has one series, which a branch predictor would learn by heart. So it is timed twice: as it
// is, and with other series run between the calls.
#include <fmt/core.h>

#include "bench/compare/study.hpp"
#include "price_file.hpp"

namespace trading::bench {
namespace {

constexpr std::size_t fewestDaysToTimeSingly = 1000;

// The predictor has room for only so many branches, and those of other series take it.
Prices makeThePredictorForget(Prices prices) {
  static Pool& others = poolOf({.name = "uniform"});
  static const Solver& branching = solverNamed("runner");
  for (std::size_t turn = 0; turn < others.size(); ++turn)
    branching.maxProfit(others.nextUnprepared());
  // That also emptied the cache, which is not the point, so read the prices again.
  defaultSolver().maxProfit(prices);
  return prices;
}

std::vector<Price> readPrices(const Options& options) try {
  std::vector<Price> prices = cli::readPriceFile(*options.priceFile, options.priceFileOptions);
  if (prices.size() < 2)
    throw std::runtime_error(*options.priceFile + " has too few prices to time");
  return prices;
} catch (const std::invalid_argument& error) {
  throw WrongCall(error.what());
}

}  // namespace

Rows ownPriceRows(const Options& options) {
  const std::vector<Price> prices = readPrices(options);
  const Input repeated{.name = "repeated", .days = prices.size(), .ownPrices = prices};
  Input unlearned = repeated;
  unlearned.name = "unlearned";
  unlearned.prepare = makeThePredictorForget;

  Rows rows;
  for (Row row : benchmarkRows({})) {
    if (!row.isSolver || row.input.name != "uniform") continue;
    row.role = row.contender == solvers()[0]->name() ? Role::baseline : Role::contender;
    row.input = unlearned;
    if (prices.size() >= fewestDaysToTimeSingly) rows.push_back(row);
    row.input = repeated;
    rows.push_back(row);
  }
  return rows;
}

int runOwnPrices(const Run& run, const Rows& rows) {
  Comparisons all;
  for (const Row& row : rows) addEntry(all, row).rowName = row.job + "/uniform/" + row.contender;
  std::vector<Side> sides{thisBuild()};
  const double shareWaiting = timeComparisons(run, all, sides);

  const std::size_t days = rows[0].input.days;
  const char* const advice =
      days >= fewestDaysToTimeSingly
          ? "Go by the unlearned times, for which other series ran between the calls."
          : "It is too short to time one call at a time, so all these times are of that kind.";
  run.page.paragraph(
      fmt::format("{} has {} days. When it is repeated, the branch predictor learns it, which "
                  "flatters the solvers that branch on prices. {}",
                  *run.options.priceFile, days, advice));
  for (const Comparison& comparison : all) showDetail(run.page, comparison);
  explainGrids(run.page);
  showCaveats(run.page, all, shareWaiting);
  return 0;
}

}  // namespace trading::bench
