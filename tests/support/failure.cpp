#include "tests/support/failure.hpp"

#include <algorithm>

#include "tests/support/reports.hpp"

namespace trading::checks {
namespace {

using std::to_string;

// Up to `count` of them from `first` on.
template <class T>
std::span<const T> partOf(std::span<const T> all, std::size_t first, std::size_t count) {
  return all.subspan(first, std::min(count, all.size() - first));
}

std::string tradesFrom(std::size_t first, const Plan& plan, const std::string& heading) {
  constexpr std::size_t mostTradesShown = 4;
  std::vector<std::string> lines = plainReport(partOf<Trade>(plan, first, mostTradesShown));
  lines.pop_back();  // the total
  if (lines.empty()) lines.emplace_back("none");
  if (plan.size() > first + mostTradesShown) lines.emplace_back("...");
  std::string text = "  " + heading + "\n";
  for (const std::string& line : lines) text += "    " + line + "\n";
  return text;
}

// The input is cut short if it is long, and the fault may lie past the cut.
std::string pricesFrom(Day first, Prices prices) {
  constexpr std::size_t daysShown = 20;
  std::string text = "  the prices from day " + to_string(first) + ":";
  for (const Price price : partOf(prices, first, daysShown)) text += " " + to_string(price);
  return text + "\n";
}

}  // namespace

std::string besideExpected(Prices prices, Profit total) {
  return "expected " + to_string(profitOf(bestPlanByPieces(prices))) + ", got " + to_string(total) +
         "\n";
}

std::string besideExpected(Prices prices, const Plan& plan) {
  const Plan best = bestPlanByPieces(prices);
  if (plan == best) return "the trades are right\n";
  const std::size_t agreed = std::ranges::mismatch(best, plan).in1 - best.begin();
  std::string text = "trade " + to_string(agreed + 1) + " is the first that differs\n" +
                     tradesFrom(agreed, best, "expected:") + tradesFrom(agreed, plan, "got:");
  if (prices.size() > mostDaysShown && agreed < best.size())
    text += pricesFrom(best[agreed].buyDay, prices);
  return text;
}

std::string expectedAndActual(Prices prices, Profit total, const Plan& plan) {
  return inputInWords(prices) + "\nmaxProfit: " + besideExpected(prices, total) +
         "findTrades: " + besideExpected(prices, plan);
}

std::string expectedAndActual(const Solver& solver, Prices prices) {
  return expectedAndActual(prices, solver.maxProfit(prices), solver.findTrades(prices));
}

}  // namespace trading::checks
