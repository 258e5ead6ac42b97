#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <trading/trade.hpp>

namespace trading {

// A solver's two functions under a name; registry.cpp makes a Solver of it. `prices` may be empty,
// `out` has room for every trade, and findTrades returns how many it wrote. Each solver has a
// namespace of its own, which is the name that a profiler or a debugger shows.
struct Algorithm {
  std::string_view name;
  std::string_view idea;
  Profit (*maxProfit)(Prices prices);
  std::size_t (*findTrades)(Prices prices, std::span<Trade> out);
};

}  // namespace trading
