// How GoogleTest and RapidCheck show the library's types.
#pragma once

#include <ostream>

#include <trading/solver.hpp>

namespace trading {

inline std::ostream& operator<<(std::ostream& out, const Trade& trade) {
  return out << "{buy " << trade.buyDay << " at " << trade.buyPrice << ", sell " << trade.sellDay
             << " at " << trade.sellPrice << "}";
}

// This puts the solver's name in the ctest name.
inline void PrintTo(const Solver* solver, std::ostream* out) { *out << solver->name(); }

}  // namespace trading
