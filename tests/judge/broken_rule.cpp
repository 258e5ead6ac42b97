#include "tests/judge/broken_rule.hpp"

#include <fmt/format.h>

#include <sstream>

namespace kata_try {
namespace {

using namespace trading;

// As on LeetCode, a day may see both a sale and a purchase. That only makes for too many trades.
std::string whyIllegal(Prices prices, const Trade& trade, Profit profit, Day lastSale) {
  for (const auto& [day, price] :
       {std::pair(trade.buyDay, trade.buyPrice), std::pair(trade.sellDay, trade.sellPrice)}) {
    if (day < 0 || day >= std::ssize(prices))
      return fmt::format("there is no day {} (days count from 0)", day);
    if (price != prices[day])
      return fmt::format("the price on day {} is {} (days count from 0)", day, prices[day]);
  }
  if (trade.sellDay < trade.buyDay) return "it sells before it buys";
  if (trade.buyDay < lastSale) return "it buys before the share above is sold";
  if (profit != trade.profit()) return fmt::format("it earns {}, not {}", trade.profit(), profit);
  return "";
}

BrokenRule whyNotCanonical(const checks::Plan& plan, const checks::Plan& best) {
  const Profit earned = checks::profitOf(plan);
  const Profit most = checks::profitOf(best);
  if (earned != most)
    return {Rule::mostProfit, fmt::format("The trades earn {}, but the most is {}.", earned, most)};
  const std::string tie =
      "The profit is right here, but of the plans that earn it,\n"
      "docs/problem.md asks for the one with the ";
  if (plan.size() > best.size()) return {Rule::fewestTrades, tie + "fewest trades."};
  return {Rule::latestDays, tie + "latest days."};
}

}  // namespace

BrokenRule firstBrokenRule(Prices prices, const plumbing::Lines& report) {
  if (report.empty())
    return {Rule::format, "It returned no lines. It must return them all, the total too."};
  for (std::size_t i = 0; i < report.size(); ++i) {
    if (report[i].find("\\n") == std::string::npos) continue;  // as a worker writes a line end
    const char* const advice = "Return a string for each line, with no line end";
    return {Rule::format, fmt::format("String {} holds a line end. {}.", i + 1, advice)};
  }

  // A line has the right format if its numbers, written out again, give the same text.
  checks::Plan plan;
  std::vector<Profit> profits;
  std::string word;
  for (std::size_t i = 0; i + 1 < report.size(); ++i) {
    auto& [buyDay, buyPrice, sellDay, sellPrice] = plan.emplace_back();
    std::istringstream(report[i]) >> word >> buyDay >> buyPrice >> word >> sellDay >> sellPrice >>
        word >> profits.emplace_back();
    if (report[i] != fmt::format("BUY {} {} SELL {} {} PROFIT {}", buyDay, buyPrice, sellDay,
                                 sellPrice, profits[i])) {
      const char* const format = "BUY <day> <price> SELL <day> <price> PROFIT <profit>";
      return {Rule::format, fmt::format("Line {} is not in the format {}.", i + 1, format)};
    }
  }
  const std::string& lastLine = report.back();
  Profit total = 0;
  std::istringstream(lastLine) >> word >> word >> total;
  if (lastLine != fmt::format("TOTAL PROFIT {}", total))
    return {Rule::format,
            "The report does not end with a line in the format TOTAL PROFIT <total>."};

  for (std::size_t i = 0; i < plan.size(); ++i) {
    const Day lastSale = i == 0 ? 0 : plan[i - 1].sellDay;
    const std::string cause = whyIllegal(prices, plan[i], profits[i], lastSale);
    if (!cause.empty())
      return {Rule::legalTrades, fmt::format("Line {} is not a legal trade: {}.", i + 1, cause)};
  }
  if (const Profit sum = checks::profitOf(plan); total != sum)
    return {Rule::legalTrades, fmt::format("The total is {}, but the trades earn {}.", total, sum)};
  return whyNotCanonical(plan, checks::bestPlanByPieces(prices));
}

}  // namespace kata_try
