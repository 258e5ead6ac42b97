#include "bench/compare/study.hpp"

#include <unistd.h>

#include <cmath>
#include <fstream>
#include <iostream>

#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

Effort effortAskedFor(const GoogleFlags& google, Effort usual) {
  const auto rounds = google["repetitions"];
  const auto sliceTime = google["min_time"];
  if (!rounds && !sliceTime) return usual;
  Effort effort{.rounds = static_cast<std::size_t>(std::max(1, std::stoi(rounds.value_or("15")))),
                .cpuSeconds = INFINITY};
  const bool isInSeconds = sliceTime && !sliceTime->ends_with('x');
  if (isInSeconds) effort.sliceSeconds = std::max(1e-9, std::stod(*sliceTime));
  return effort;
}

}  // namespace

std::string cpuName() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return line.substr(line.find(':') + 1).erase(0, 1);
  }
  return "unknown CPU";
}

void showBuilds(Page& page, const std::string& machine, const std::vector<Side>& sides) {
  if (sides.size() == 1) {
    page.paragraph(machine + "; " + sides[0].description());
  } else {
    page.paragraph(machine);
    Table table{{"side", "built with"}};
    for (const Side& side : sides) table.push_back({side.name, side.description()});
    page.table(table, 2);
  }
  for (const Side& side : sides) {
    if (!side.isOptimised())
      page.paragraph("Note: " + side.name + " is not optimised, so its figures say little.");
  }
}

double timeComparisons(const Run& run, Comparisons& comparisons, std::vector<Side>& sides,
                       Effort effort) {
  applyFilter(comparisons);
  if (comparisons.empty()) throw WrongCall("there is no row to time");
  if (isatty(STDERR_FILENO) != 0) std::cerr << "timing\n";
  effort = effortAskedFor(run.google, effort);
  linkLayouts(sides, effort.layouts(), run.folder);
  const double shareWaiting = timeInRounds(comparisons, sides, run.options.scope, effort);
  showBuilds(run.page, cpuName() + ", " + instructionSet(), sides);
  return shareWaiting;
}

}  // namespace trading::bench
