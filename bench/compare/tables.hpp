// Ways to show timed comparisons.
#pragma once

#include "bench/compare/comparison.hpp"
#include "bench/compare/page.hpp"

namespace trading::bench {

// Times, with their places in each column. Every column has the same contenders in the same order.
struct GridColumn {
  std::string heading;
  std::vector<const Entry*> entries;
};
void showGrid(Page& page, const std::string& subject, const std::vector<GridColumn>& columns);
void explainGrids(Page& page);

// Every entry of one comparison, against its baseline and its floor.
void showDetail(Page& page, const Comparison& comparison);

// "1.25 [1.23, 1.26]", or nothing if either is null or they are the same entry.
std::string timeRatio(const Entry* entry, const Entry* rival);

// The heading of a table of verdicts, and a line of it, which ends in faster, slower or same.
TableLine verdictHeading(const Page& page, const std::string& subject);
TableLine verdictLine(Page& page, const std::string& subject, const Entry& entry,
                      const Entry& rival);

// A note on each row that another instruction set ran faster than the chosen one, or nothing.
std::string noteOnFasterSets(const Comparisons& all, const std::string& chosenSet);

// How the times were taken, and any reason to doubt them.
void showCaveats(Page& page, const Comparisons& all, double shareWaiting);

}  // namespace trading::bench
