// --prices: a user's own series, which predictor_benchmark.cpp times.
#pragma once

#include "bench/compare/options.hpp"

namespace trading::bench {

constexpr const char* ownPricesFilter = "^(total|trades)/(unlearned|repeated)/";

// Reads the file as the command would, and hands its prices to the benchmarks. Returns a paragraph
// that says how to read their times.
std::string loadOwnPrices(const Options& options);

}  // namespace trading::bench
