// A user has one series, which a branch predictor would learn by heart. So it is timed twice: as it
// is, and with other series run between the calls.
#include <iostream>
#include <memory>

#include "bench/compare/study.hpp"
#include "files.hpp"
#include "options.hpp"

namespace trading::bench {
namespace {

constexpr std::size_t fewestDaysToTimeSingly = 1000;

void makeItForget(const Contender& contender, const Work& work) {
  static Pool& others = poolOf(Shape::uniform);
  for (std::size_t turn = 0; turn < others.size(); ++turn)
    contender.run(contender.self, others.work(turn), false);
  // That also emptied the cache, which is not the point.
  solverNamed("simd").maxProfit(pricesOf(work));
}

std::vector<Price> read(const std::string& file, const std::vector<std::string>& arguments) try {
  const cli::InputOptions options = cli::parseInputOptions(arguments);
  std::string bytes = cli::readFile(file);
  const cli::Series series = cli::readSeries(bytes, options);
  for (const std::string& note : series.notes) std::cerr << note << '\n';
  if (series.prices.size() < 2) throw std::runtime_error(file + " has too few prices to time");
  return series.prices;
} catch (const cli::BadInput& error) {
  throw std::runtime_error(file + ", " + error.what());
} catch (const std::invalid_argument& error) {
  throw WrongCall(error.what());
}

}  // namespace

Study ownPrices(Solvers solvers, const std::string& file, const std::vector<std::string>& options) {
  const auto pool = std::make_shared<Pool>(std::vector<std::vector<Price>>{read(file, options)});
  const bool singly = pool->days() >= fewestDaysToTimeSingly;
  Comparisons comparisons;
  for (const char* job : {"total", "trades"}) {
    std::vector<Contender> contenders = solverContenders(solvers);
    const Comparison repeated = compare(job, "repeated", *pool, contenders);
    for (Contender& contender : contenders) contender.prepare = makeItForget;
    if (singly) comparisons.push_back(compare(job, "unlearned", *pool, contenders));
    comparisons.push_back(repeated);
  }
  for (Comparison& comparison : comparisons) comparison.rows[0].role = "baseline";

  return {comparisons, [=](Page& page, const Comparisons& all) {
            page.paragraph(
                file + " has " + std::to_string(pool->days()) +
                " days. When it is repeated, the branch predictor learns it, which flatters the "
                "solvers that branch on prices. " +
                (singly ? "Go by the unlearned times, for which other series ran between the calls."
                        : "It is too short to time one call at a time, so all these times are of "
                          "that kind."));
            detail({}).show(page, all);
          }};
}

}  // namespace trading::bench
