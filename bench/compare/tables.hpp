// Ways to show timed comparisons.
#pragma once

#include "bench/compare/rounds.hpp"
#include "bench/compare/page.hpp"

namespace trading::bench {

// The named rows by each input of the job: times, with their places among themselves.
void showGrid(Page& page, const Comparisons& all, const std::string& job, const Cells& names);
void explainGrids(Page& page);

// Every row of one comparison, against its baseline and its floor.
void showDetail(Page& page, const Comparison& comparison);

// The linear fit of each row that was timed at several sizes.
void showFits(Page& page, const Comparisons& all);

// The heading of a table of verdicts, and a line of it, which ends in faster, slower or same.
Cells verdictHeading(const Page& page, const std::string& subject);
Cells verdictLine(Page& page, const std::string& subject, const Row& row, const Row& rival);

// How the times were taken, and any reason to doubt them.
void showCaveats(Page& page, const Comparisons& all, double shareWaiting);

}  // namespace trading::bench
