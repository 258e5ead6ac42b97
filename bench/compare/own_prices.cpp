#include "bench/compare/own_prices.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <iostream>

#include "bench/compare/wrong_call.hpp"
#include "solutions/command/files.hpp"
#include "solutions/command/options.hpp"

namespace trading::bench {
namespace {

std::vector<Price> readOwnPrices(const std::string& file, const Words& readerOptions) try {
  const cli::InputOptions input = cli::parseInputOptions(readerOptions);
  std::string bytes = cli::readInput(file);
  const cli::ParsedPrices parsed = cli::readSeries(bytes, input);
  for (const std::string& note : parsed.notes) std::cerr << note << '\n';
  return parsed.prices;
} catch (const cli::BadInput& error) {
  throw WrongCall(file + ", " + error.what());
} catch (const std::exception& error) {
  throw WrongCall(error.what());
}

}  // namespace

std::string loadOwnPrices(const Options& options) {
  const std::string& file = *options.priceFile;
  const std::vector<Price> prices = readOwnPrices(file, options.priceFileOptions);
  if (prices.size() < 2) throw WrongCall(file + " has too few prices to time");

  std::string numbers;
  for (const Price price : prices) numbers += std::to_string(price) + '\n';
  const plumbing::Path copy = std::filesystem::temp_directory_path() / "prices";
  plumbing::writeFile(copy, numbers);
  setenv("TRADING_BENCH_PRICES", copy.c_str(), 1);

  return fmt::format(
      "{} has {} days. When it is repeated, the branch predictor learns it, which flatters the "
      "solvers that branch on prices. From 1,000 days on, go by the unlearned times, for which "
      "other series ran between the calls.",
      file, prices.size());
}

}  // namespace trading::bench
