#include "tests/judge/checks.hpp"

#include <algorithm>

#include <trading/trading.hpp>

#include "tests/support/examples.hpp"

namespace kata_try {
namespace {

using namespace trading;
using checks::plateau;

constexpr Limits kata;
constexpr Price top = kata.maxPrice;

std::vector<Series> onAndPastTheBounds() {
  std::vector<Series> all{
      {0}, {top}, plateau(kata.maxDays, 0, 5, top), Series(kata.maxDays + 1, 5)};
  for (const Price bad : {kata.minPrice - 1, top + 1}) {
    all.insert(all.end(), {{bad}, {bad, 5, 5}, {5, bad, 5}, {5, 5, bad}, {5, 6, bad, 6, 5}});
    all.push_back(plateau(kata.maxDays, 5, 5, bad));
  }
  return all;
}

}  // namespace

std::vector<Check> makeChecks(bool withBounds) {
  std::vector<Check> all = checks::checksWithinTheKata();
  if (withBounds) all.insert(all.begin() + 1, {"on and past the bounds", onAndPastTheBounds()});
  for (Check& check : all) std::erase(check.inputs, Series{});
  all.insert(all.begin(), Check{"the empty list", {Series{}}});
  return all;
}

bool isWithinBounds(const Series& prices) {
  return prices.size() <= kata.maxDays && std::ranges::all_of(prices, [](Price price) {
           return price >= kata.minPrice && price <= top;
         });
}

std::string rightAnswer(Function function, const Series& prices) {
  const checks::Plan plan = checks::bestPlanByPieces(prices);
  if (function == Function::total) return std::to_string(checks::profitOf(plan)) + '\n';
  std::string buffer(maxReportSize(plan.size()), '\0');
  return std::string(writeReport(plan, buffer));
}

}  // namespace kata_try
