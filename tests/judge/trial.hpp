// One answer, from its file to its status.
#pragma once

#include "tests/judge/options.hpp"
#include "tests/judge/worker.hpp"

namespace kata_try {

enum class Status : std::uint8_t { passed, incomplete, failed, unusable };  // from best to worst

struct Trial {
  Status status;
  Path library{};  // for the benchmark, if it is C++ and passed
};

// Prints as it goes. Throws Unusable.
Trial tryAnswer(const std::string& file, const Options& options, const Path& folder);

}  // namespace kata_try
