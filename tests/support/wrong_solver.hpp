#pragma once

#include <functional>

#include <trading/solver.hpp>

namespace trading::checks {

// For the tests of the checks: a solver made of two functions with a planted mistake.
class WrongSolver final : public Solver {
 public:
  using Total = std::function<Profit(Prices)>;
  using Trades = std::function<std::size_t(Prices, std::span<Trade>)>;

  WrongSolver(Total total, Trades trades, const std::string& name = "mine")
      : Solver(name, "has a mistake"), total_(std::move(total)), trades_(std::move(trades)) {}

 private:
  Profit doMaxProfit(Prices prices) const override { return total_(prices); }
  std::size_t doFindTrades(Prices prices, std::span<Trade> out) const override {
    return trades_(prices, out);
  }

  Total total_;
  Trades trades_;
};

}  // namespace trading::checks
