// Ways to show the builds, and their times or counts.
#pragma once

#include "bench/compare/benchmark.hpp"
#include "bench/compare/builds.hpp"
#include "bench/compare/page.hpp"

namespace trading::bench {

// What was run, and on what. Without `machine`, it names this CPU and its instruction set.
void showBuilds(Page& page, const Builds& builds, std::string machine = "");

// A time that agrees with the ratio to the rivals' baseline, or else to the first of them.
double timeAmong(const Benchmarks& rivals, const Benchmark& one);

// A line for each contender that is shown, and its time in each column. The first `ranked` lines
// get places.
void showGrid(
    Page& page, const std::string& subject, const std::vector<Group>& columns,
    std::size_t ranked = SIZE_MAX,
    const std::function<bool(const Benchmark&)>& isShown = [](const Benchmark&) { return true; });

// A table for each set of rivals, with ratios to its baseline, or else its first, and its floor.
// Then one table for all that have no rival.
void showRivals(Page& page, const Benchmarks& all);
void showWithoutRivals(Page& page, const Benchmarks& all);

// The rival with that label, or null.
const Benchmark* rivalLabelled(const Benchmarks& rivals, std::string_view label);
// "1.25 [1.23, 1.26]", or nothing if either is null or they are the same benchmark.
std::string timeRatio(Page& page, const Benchmark* one, const Benchmark* rival);

// The name, the instructions, the mispredictions and the cost: for each day, if it has that
// counter.
TableLine countsLine(Page& page, const Benchmark& one);
void showCounts(Page& page, const Benchmarks& all, const Build& build);

// The footnotes, with how the times were taken and any reason to doubt them.
void showMethod(Page& page, const Benchmarks& all, const Words& doubts);

}  // namespace trading::bench
