// Verdicts in words. `file` is the user's, so that a fault can be traced to a line in it.
#pragma once

#include "tests/judge/judge.hpp"

namespace kata_try {

// `heading` says what was called.
void printVerdict(const Verdict& verdict, const std::string& heading, const std::string& file);

// One call, whether it failed or not.
void printCall(const Failure& call, Function function, const std::string& heading,
               const std::string& file);

void printDeathAtStart(const Outcome& death, const std::string& file);

// The first few, if there are any.
void printWarnings(const Lines& warnings);

}  // namespace kata_try
