// Judges each later build against the first one, by times or by counts.
#pragma once

#include "bench/compare/tables.hpp"

namespace trading::bench {

// As the tables show it. A count is "less" or "more", since it is no speed.
std::string wordFor(Verdict verdict, bool isCounted);

// The rows that moved come first. Without `listsEveryRow`, it leaves out those that were shown to
// be the same, and only counts the noisy ones past the first ten.
void showVerdicts(Page& page, const Benchmarks& all, const Builds& builds, bool listsEveryRow);

// Whether each later build has all of the first one's benchmarks, and none is worse by more than
// `percent`. A gate that could not have failed must not pass, so it then throws WrongCall.
bool passesGate(Page& page, const Benchmarks& all, const Builds& builds, double percent);

}  // namespace trading::bench
