// Why a report is wrong, by the rules in docs/problem.md.
#pragma once

#include "bench/plumbing/process.hpp"
#include "tests/support/oracle.hpp"

namespace kata_try {

enum class Rule : std::uint8_t { format, legalTrades, mostProfit, fewestTrades, latestDays };

struct BrokenRule {
  Rule rule{};
  std::string why{};  // a sentence, which may take several lines
};

// For a report that is not the right one.
BrokenRule firstBrokenRule(trading::Prices prices, const plumbing::Lines& report);

}  // namespace kata_try
