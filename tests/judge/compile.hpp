#pragma once

#include <stdexcept>

#include "tests/judge/process.hpp"

namespace kata_try {

// The file cannot be judged at all.
struct Unusable : std::runtime_error {
  using runtime_error::runtime_error;
};

enum class Build : std::uint8_t { sanitized, optimised };

// Builds the user's file into a worker program in `folder`, or throws Unusable.
Path compile(const std::string& file, Build build, const Path& folder);

}  // namespace kata_try
