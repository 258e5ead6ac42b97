// A study is one thing that the benchmark can be asked. Each chooses its sides and comparisons, has
// them measured, shows the result, and returns the exit status.
#pragma once

#include "bench/compare/google_flags.hpp"
#include "bench/compare/rounds.hpp"
#include "bench/compare/tables.hpp"

namespace trading::bench {

struct Run {
  const Options& options;
  const GoogleFlags& google;
  Page& page;
  Path folder;  // temporary
};

int runOverview(const Run& run);  // overview.cpp: one screen
int runDetail(const Run& run);    // detail.cpp: a table for each comparison
int runVersus(const Run& run);    // versus.cpp: --against and --build
int runCounts(const Run& run);    // counts.cpp
int runAnswers(const Run& run);   // answers.cpp: for ./kata try

// own_prices.cpp: the solvers' rows on the file of --prices, and the study of them.
Rows ownPriceRows(const Options& options);
int runOwnPrices(const Run& run, const Rows& rows);

// The rest is study.cpp, which they share.

// Applies --benchmark_filter, links the sides, times the comparisons and names the machine and the
// builds. Returns what showCaveats needs. Throws WrongCall if nothing is left to time.
double timeComparisons(const Run& run, Comparisons& comparisons, std::vector<Side>& sides,
                       Effort effort = {});

void showBuilds(Page& page, const std::string& machine, const std::vector<Side>& sides);

std::string cpuName();

}  // namespace trading::bench
