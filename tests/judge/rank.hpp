#pragma once

#include "tests/judge/judge.hpp"

namespace kata_try {

// Times the optimised program among the built-in solvers, and prints the ranking. Every result is
// still checked: returns the failure if one is wrong.
std::optional<Failure> rank(const Path& program, Function function, const std::string& file);

}  // namespace kata_try
