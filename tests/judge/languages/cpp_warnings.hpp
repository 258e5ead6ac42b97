// Which of the compiler's warnings may explain why an answer in C++ failed.
#pragma once

#include "bench/plumbing/text.hpp"

namespace kata_try {

plumbing::Words warningFlags();

// Those that belong to the user's file, a line each.
plumbing::Lines warningsOn(const std::string& file, const std::string& compilerOutput);

}  // namespace kata_try
