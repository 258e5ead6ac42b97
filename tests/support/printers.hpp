// How GoogleTest and RapidCheck show the library's types.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <ostream>

#include <trading/solver.hpp>

namespace trading {

inline std::ostream& operator<<(std::ostream& out, const Trade& trade) {
  return out << "{buy " << trade.buyDay << " at " << trade.buyPrice << ", sell " << trade.sellDay
             << " at " << trade.sellPrice << "}";
}

inline void PrintTo(const Solver* solver, std::ostream* out) { *out << solver->name(); }

}  // namespace trading

namespace trading::checks {

// GoogleTest allows no hyphen in the name of a test.
inline std::string withUnderscores(std::string name) {
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

// The end of the name of a solver's test.
inline std::string nameInTests(const testing::TestParamInfo<const Solver*>& test) {
  return withUnderscores(std::string(test.param->name()));
}

}  // namespace trading::checks
