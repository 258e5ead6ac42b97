// Reports for tests, written without the library's writer.
#pragma once

#include <string>

#include <trading/solver.hpp>

#include "bench/plain_report.hpp"
#include "tests/support/oracle.hpp"

namespace trading::checks {

using bench::plainReport;

// For a failure's message. Empty if the series is too long for the oracle.
inline std::string expectedAndActual(const Solver& solver, Prices prices) {
  if (prices.size() > 12) return "";
  std::string text = "expected:\n";
  for (const std::string& line : plainReport(bestPlanBySearch(prices))) text += "  " + line + "\n";
  text += std::string(solver.name()) + " gave maxProfit " +
          std::to_string(solver.maxProfit(prices)) + ", and:\n";
  for (const std::string& line : plainReport(solver.findTrades(prices))) text += "  " + line + "\n";
  return text;
}

}  // namespace trading::checks
