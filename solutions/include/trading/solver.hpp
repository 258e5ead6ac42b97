// The interface that every algorithm implements, and the list of the built-in ones.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <trading/trade.hpp>

namespace trading {

// Stateless, so threads may share one. Exact for all 32-bit prices, negative ones included.
// A series with more days than Day can count throws std::length_error.
class Solver {
 public:
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver();

  std::string_view name() const { return name_; }
  std::string_view idea() const { return idea_; }  // one line

  // The largest total profit.
  Profit maxProfit(Prices prices) const;

  // The canonical trades: the maximal rising runs, in order.
  std::vector<Trade> findTrades(Prices prices) const;

  // The same into `out`, returning the part used; the rest may be overwritten.
  // Throws std::length_error if `out` is smaller than maxTradeCount(prices.size()).
  std::span<Trade> findTrades(Prices prices, std::span<Trade> out) const;

 protected:
  Solver(std::string name, std::string idea);

 private:
  // All that a solver writes. The sizes are already checked; `prices` may be empty.
  virtual Profit doMaxProfit(Prices prices) const = 0;
  virtual std::size_t doFindTrades(Prices prices, std::span<Trade> out) const = 0;

  std::string name_;
  std::string idea_;
};

// The most trades that a series of this length can have.
std::size_t maxTradeCount(std::size_t days);

std::span<const Solver* const> solvers();

// Throws std::invalid_argument, listing the names, if there is no such solver.
const Solver& solverNamed(std::string_view name);

// The tuned solver, simd. On a few days, a plain one can be faster.
const Solver& defaultSolver();

}  // namespace trading
