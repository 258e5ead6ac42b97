// One answer, from its file to its status.
#pragma once

#include "tests/judge/languages/answer.hpp"
#include "tests/judge/options.hpp"

namespace kata_try {

enum class Status : std::uint8_t { passed, incomplete, failed, unusable };  // from best to worst

struct Trial {
  Status status;
  bool goesToBenchmark = false;
};

// Prints as it goes. Throws Unusable.
Trial tryAnswer(const Source& source, const Options& options, const Path& folder);

}  // namespace kata_try
