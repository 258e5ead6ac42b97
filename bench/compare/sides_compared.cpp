#include "bench/compare/sides_compared.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace trading::bench {

std::vector<Side> chooseSides(const Options& options) {
  if (options.revision) return {buildRevision(*options.revision), workingTree()};
  if (options.builds.empty()) return {thisBuild()};
  std::vector<Side> sides(options.builds.size());
  for (std::size_t i = 0; i < sides.size(); ++i) {
    sides[i] = buildWith(options.builds[i]);
    sides[i].name = fmt::format("build {}", i + 1);
  }
  return sides;
}

Comparisons rowsOfAllSides(const Run& run, std::vector<Side>& sides, Scope scope,
                           const std::function<bool(const Row&)>& wants, Words& notes) {
  linkLayouts(sides, 1, run.folder);
  Comparisons all;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const Module module(sides[side].modules[0], scope);
    for (const Row& row : module.rows()) {
      const bool runsTheLibrary = row.isSolver || row.role == Role::contender;
      const bool isStudyOfItsOwn = row.job == "trap" || row.input.name == sizesInput;
      if (runsTheLibrary && !isStudyOfItsOwn && wants(row)) addEntry(all, row, side);
    }
  }

  for (std::size_t side = 0; side < sides.size(); ++side) {
    std::set<std::string> lacking;
    for (Comparison& comparison : all) {
      for (const Entry& entry : comparison.entries) {
        if (comparison.find(entry.name, side) == nullptr) lacking.insert(entry.name);
      }
      std::erase_if(comparison.entries,
                    [&](const Entry& entry) { return lacking.contains(entry.name); });
    }
    if (lacking.empty()) continue;
    notes.push_back(fmt::format("Not in {}, so not compared: {}.", sides[side].name,
                                plumbing::joined({lacking.begin(), lacking.end()}, ", ")));
  }
  return all;
}

std::vector<Match> matchesOf(const Comparisons& all, std::size_t side) {
  std::vector<Match> matches;
  for (const Comparison& comparison : all) {
    for (const Entry& entry : comparison.entries) {
      if (entry.side == side)
        matches.push_back({comparison.nameOf(entry), entry, *comparison.find(entry.name, 0)});
    }
  }
  return matches;
}

int applyGate(const Run& run, const Comparisons& all, const std::vector<Side>& sides,
              const std::function<double(const Match&)>& leastRatio) {
  if (!run.options.failIfSlowerPercent) return 0;
  const double percent = *run.options.failIfSlowerPercent;
  const char* const worse = run.options.counts ? "more instructions" : "more time";
  int status = 0;
  for (std::size_t side = 1; side < sides.size(); ++side) {
    Words failed;
    for (const Match& match : matchesOf(all, side)) {
      if (leastRatio(match) > 1 + percent / 100) failed.push_back(match.name);
    }
    if (failed.empty()) continue;
    run.page.paragraph(fmt::format("FAILED: in {}, these rows take over {}% {} than in {}: {}",
                                   sides[side].name, percent, worse, sides[0].name,
                                   plumbing::joined(failed, ", ")));
    status = 1;
  }
  if (status == 0)
    run.page.paragraph(fmt::format("No row was shown to take over {}% {}.", percent, worse));
  return status;
}

}  // namespace trading::bench
