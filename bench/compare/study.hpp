// Each thing that the benchmark can be asked: which comparisons to time, and how to show them.
#pragma once

#include <functional>

#include "bench/compare/arguments.hpp"
#include "bench/jobs.hpp"
#include "bench/compare/tables.hpp"

namespace trading::bench {

struct Study {
  Comparisons comparisons;
  std::function<void(Page&, const Comparisons&)> show;
  Effort effort{};
};

// overview.cpp: one screen, or every row.
Study overview(Solvers solvers);
Study detail(Comparisons comparisons);

// against.cpp: the working tree against a git revision. `full` adds every shape and short series.
Study against(const std::string& revision, bool full);

// own_prices.cpp: the solvers on a file, read with the command's `options`.
Study ownPrices(Solvers solvers, const std::string& file, const std::vector<std::string>& options);

// answers.cpp: pasted answers, given as a name and a shared library each.
Study answers(Solvers solvers, const std::vector<std::string>& namesAndLibraries);

}  // namespace trading::bench
