// --prices: a user's own series, which predictor_benchmark.cpp times.
#pragma once

#include "bench/compare/options.hpp"

namespace trading::bench {

// Reads the file as the command would, and hands its prices to the benchmarks. Returns a paragraph
// that says how to read their times. Throws WrongCall if the file is of no use.
std::string loadOwnPrices(const Options& options);

}  // namespace trading::bench
