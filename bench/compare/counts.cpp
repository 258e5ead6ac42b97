// --counts: instructions in place of times, for one side or several.
#include <fmt/core.h>

#include <future>

#include "bench/compare/callgrind.hpp"
#include "bench/compare/sides_compared.hpp"

namespace trading::bench {
namespace {

void showCounts(Page& page, const Comparisons& all) {
  Table table{{"for each day", "instructions", "mispredicted"}};
  for (const Match& match : matchesOf(all, 0)) {
    table.push_back({match.name, fmt::format("{:.2f}", match.entry.instructions),
                     fmt::format("{:.2f}", match.entry.mispredicted)});
  }
  page.table(table);
}

double instructionRatio(const Match& match) {
  return match.entry.instructions / match.rival.instructions;
}

void showChanges(Page& page, const Comparisons& all, const std::vector<Side>& sides,
                 std::size_t side) {
  Table table{{sides[side].name + " against " + sides[0].name, "instructions a day", "rival's",
               "x rival's", "verdict"}};
  for (const Match& match : matchesOf(all, side)) {
    const double ratio = instructionRatio(match);
    std::string verdict = "same";
    if (verdictOf({ratio, ratio, ratio}) != "same") verdict = ratio > 1 ? "more" : "fewer";
    table.push_back({match.name, fmt::format("{:.2f}", match.entry.instructions),
                     fmt::format("{:.2f}", match.rival.instructions), fmt::format("{:.3f}", ratio),
                     verdict});
  }
  page.table(table);
}

}  // namespace

int runCounts(const Run& run) {
  std::vector<Side> sides = chooseSides(run.options);
  const std::size_t days = run.options.scope.days;
  const bool everyShape = run.options.scope.full || run.google["filter"];
  const auto wants = [&](const Row& row) { return everyShape || row.input.name == "uniform"; };
  Words notes;
  Comparisons all = rowsOfAllSides(run, sides, {.days = days}, wants, notes);
  applyFilter(all);
  if (all.empty()) throw WrongCall("there is no row to count");

  std::vector<std::future<std::string>> counting(sides.size());
  for (std::size_t side = 0; side < sides.size(); ++side) {
    counting[side] =
        std::async(std::launch::async, [&, side] { return countCalls(all, sides, side, days); });
  }
  std::string instructionSet;
  for (auto& one : counting) instructionSet = one.get();

  showBuilds(run.page,
             fmt::format("{} days in Valgrind's model of a CPU, with {}", days, instructionSet),
             sides);
  if (sides.size() == 1) showCounts(run.page, all);
  for (std::size_t side = 1; side < sides.size(); ++side) showChanges(run.page, all, sides, side);
  if (!notes.empty()) run.page.paragraph(plumbing::joined(notes, " "));
  return applyGate(run, all, sides, instructionRatio);
}

}  // namespace trading::bench
