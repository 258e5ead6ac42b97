// The inputs that an answer is tried on, and what it must make of them.
#pragma once

#include <string>

#include "tests/judge/harness/protocol.hpp"
#include "tests/support/oracle.hpp"

namespace kata_try {

using trading::checks::Series;

struct Check {
  std::string name;
  std::vector<Series> inputs;
};

// Series that push code to its limits, at any length. Each length has the same ones in one order.
struct Extreme {
  std::string name;
  Series prices;
};
std::vector<Extreme> extremes(std::size_t days);

// The most telling first, in case time runs out. Only `withBounds` adds input outside the kata's.
std::vector<Check> makeChecks(bool withBounds);

bool isWithinBounds(const Series& prices);
std::string rightAnswer(Function function, const Series& prices);

}  // namespace kata_try
