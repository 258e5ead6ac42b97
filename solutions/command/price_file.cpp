#include "price_file.hpp"

#include <iostream>

#include "files.hpp"
#include "options.hpp"

namespace trading::cli {

std::vector<Price> readPriceFile(const std::string& file,
                                 const std::vector<std::string>& options) try {
  const InputOptions input = parseInputOptions(options);
  std::string bytes = readInput(file);
  const ParsedPrices parsed = readSeries(bytes, input);
  for (const std::string& note : parsed.notes) std::cerr << note << '\n';
  return parsed.prices;
} catch (const BadInput& error) {
  throw std::runtime_error(file + ", " + error.what());
}

}  // namespace trading::cli
