// The public calls check the sizes, so that no solver has to.
#include <trading/solver.hpp>

#include <limits>
#include <utility>

#include "library/require_room.hpp"

namespace trading {
namespace {

void requireCountableDays(Prices prices) {
  requireRoom("the type Day", std::numeric_limits<Day>::max(), prices.size());
}

}  // namespace

Solver::Solver(std::string name, std::string idea)
    : name_(std::move(name)), idea_(std::move(idea)) {}

Solver::~Solver() = default;

Profit Solver::maxProfit(Prices prices) const {
  requireCountableDays(prices);
  return doMaxProfit(prices);
}

std::vector<Trade> Solver::findTrades(Prices prices) const {
  requireCountableDays(prices);
  std::vector<Trade> trades(maxTradeCount(prices.size()));
  trades.resize(doFindTrades(prices, trades));
  return trades;
}

std::span<Trade> Solver::findTrades(Prices prices, std::span<Trade> out) const {
  requireCountableDays(prices);
  requireRoom("the buffer of trades", out.size(), maxTradeCount(prices.size()));
  return out.first(doFindTrades(prices, out));
}

// A trade has two days to itself.
std::size_t maxTradeCount(std::size_t days) { return days / 2; }

}  // namespace trading
