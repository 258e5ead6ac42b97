// The inputs that an answer is tried on, and what it must make of them.
#pragma once

#include <string>

#include "tests/judge/harness/protocol.hpp"
#include "tests/support/hard_cases.hpp"

namespace kata_try {

using trading::checks::Check;
using trading::checks::Series;

// The most telling first, in case time runs out. Only `withBounds` adds input outside the kata's.
std::vector<Check> makeChecks(bool withBounds);

bool isWithinBounds(const Series& prices);
std::string rightAnswer(Function function, const Series& prices);

}  // namespace kata_try
