#pragma once

#include "tests/judge/judge.hpp"

namespace kata_try {

// `file` is the user's, so that a crash can be traced to a line in it.
void printVerdict(const Verdict& verdict, const std::string& file);
void printFailure(const Failure& failure, Function function, const std::string& file);

// How a process died, in a line.
std::string describe(const Outcome& death);

}  // namespace kata_try
