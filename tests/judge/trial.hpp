// One answer, from its file to its status.
#pragma once

#include "tests/judge/options.hpp"

namespace kata_try {

enum class Status : std::uint8_t { passed, incomplete, failed, unusable };  // from best to worst

struct Trial {
  Status status;
  bool goesToBenchmark = false;
};

// Prints as it goes. Throws Unusable.
Trial tryAnswer(const std::string& file, const Options& options, const Path& folder);

// timing.cpp: has the benchmark compare answers in C++, and prints the result. It verifies its own
// inputs and makes many more calls, so an answer can still fail there.
struct Contestant {
  std::string name;
  Path folder;
};
Status compareAnswers(const std::vector<Contestant>& answers, bool markdown, const Path& folder);

}  // namespace kata_try
