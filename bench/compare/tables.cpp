#include "bench/compare/tables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace trading::bench {
namespace {

constexpr const char* roomForAMark = "     ";  // after a heading, to line it up with the times

struct Placed {
  std::size_t place;
  double seconds;
  std::string cell;  // "20.0 (2=)"
};

std::vector<Placed> placeEntries(Page& page, const std::vector<const Entry*>& entries) {
  std::vector<Samples> times(entries.size());
  std::ranges::transform(entries, times.begin(), &Entry::seconds);
  const std::vector<std::size_t> places = placesOf(times);
  std::vector<Placed> placed;
  for (std::size_t i = 0; i < times.size(); ++i) {
    const bool undecided = std::ranges::any_of(times, [&](const Samples& other) {
      return &other != &times[i] && isUndecided(ratioOf(times[i], other));
    });
    if (undecided && places[i] == 1) page.leavesAQuestionOpen = true;
    std::string tie;
    if (std::ranges::count(places, places[i]) > 1) tie = undecided ? "?" : "=";
    const std::string mark = places[i] == 1 ? "*" + tie : fmt::format("({}{})", places[i], tie);
    const double seconds = pairedTime(times[i], times[0]);
    placed.push_back({places[i], seconds, fmt::format("{} {:<4}", page.time(seconds), mark)});
  }
  return placed;
}

std::string rangeOf(const std::vector<std::size_t>& counts) {
  const auto [fewest, most] = std::ranges::minmax(counts);
  return fewest < most ? fmt::format("{} to {}", fewest, most) : std::to_string(most);
}

}  // namespace

void showGrid(Page& page, const std::string& subject, const std::vector<GridColumn>& columns) {
  if (columns.empty() || columns[0].entries.empty()) return;
  Table table{{subject + ", " + page.timeUnit()}};
  for (const Entry* entry : columns[0].entries) table.push_back({entry->name});
  for (const auto& [heading, entries] : columns) {
    table[0].push_back(heading + roomForAMark);
    std::size_t line = 0;
    for (const Placed& placed : placeEntries(page, entries)) table[++line].push_back(placed.cell);
  }
  page.table(table);
}

void explainGrids(Page& page) {
  page.paragraph(
      "In a column, * is the fastest, (2) the second, = a tie, and ? a tie that may hide 5% or "
      "more.");
}

std::string timeRatio(const Entry* entry, const Entry* rival) {
  if (entry == nullptr || rival == nullptr || entry == rival) return "";
  return figure(ratioOf(entry->seconds, rival->seconds));
}

void showDetail(Page& page, const Comparison& comparison) {
  const Entry* const baseline = comparison.find(Role::baseline);
  const Entry* const floor = comparison.find(Role::floor);
  const Input& input = comparison.input;
  std::vector<const Entry*> entries;
  entries.reserve(comparison.entries.size());
  for (const Entry& entry : comparison.entries) entries.push_back(&entry);
  const std::vector<Placed> placed = placeEntries(page, entries);

  std::multimap<std::size_t, TableLine> byPlace;  // ties stay in their given order
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const Entry& entry = *entries[i];
    const std::string role =
        entry.role == Role::contender ? "" : fmt::format(" ({})", labelOf(entry.role));
    TableLine line{entry.name + role, placed[i].cell,
                   figure(1e9 * placed[i].seconds / static_cast<double>(input.days))};
    if (baseline != nullptr) line.push_back(timeRatio(baseline, &entry));
    if (floor != nullptr) line.push_back(timeRatio(&entry, floor));
    byPlace.emplace(placed[i].place, line);
  }

  const std::string days = input.name == sizesInput ? "/" + std::to_string(input.days) : "";
  Table table{
      {comparison.job + "/" + input.name + days, page.timeUnit() + roomForAMark, "ns a day"}};
  if (baseline != nullptr) table[0].emplace_back("x baseline's speed");
  if (floor != nullptr) table[0].emplace_back("x floor's time");
  for (const auto& [place, line] : byPlace) table.push_back(line);
  page.table(table);
}

TableLine verdictHeading(const Page& page, const std::string& subject) {
  return {subject, page.timeUnit(), "rival's", "x rival's time", "verdict"};
}

TableLine verdictLine(Page& page, const std::string& subject, const Entry& entry,
                      const Entry& rival) {
  const Ratio ratio = ratioOf(entry.seconds, rival.seconds);
  if (isUndecided(ratio)) page.leavesAQuestionOpen = true;
  return {subject, page.time(pairedTime(entry.seconds, rival.seconds)),
          page.time(medianOf(rival.seconds)), figure(ratio),
          fmt::format("{}{}", isUndecided(ratio) ? "? " : "", verdictOf(ratio))};
}

std::string noteOnFasterSets(const Comparisons& all, const std::string& chosenSet) {
  std::string rows;
  for (const Comparison& comparison : all) {
    for (const Entry& entry : comparison.entries) {
      const std::size_t at = entry.name.find('@');
      if (at == std::string::npos) continue;
      const Entry* const chosen = comparison.find(entry.name.substr(0, at + 1) + chosenSet);
      if (chosen == nullptr) continue;
      const Ratio ratio = ratioOf(entry.seconds, chosen->seconds);
      if (verdictOf(ratio) != "faster") continue;
      rows += fmt::format(" {} takes {:.2f} of its time.", comparison.nameOf(entry), ratio.median);
    }
  }
  if (rows.empty()) return "";
  return "The chosen instruction set, " + chosenSet + ", is not the fastest on every row." + rows;
}

void showCaveats(Page& page, const Comparisons& all, double shareWaiting) {
  constexpr double busyShare = 0.15;
  std::vector<std::size_t> rounds;
  std::vector<std::size_t> layouts;
  for (const Comparison& comparison : all) {
    rounds.push_back(comparison.rounds);
    layouts.push_back(comparison.entries[0].seconds.size());
  }
  std::string text = fmt::format(
      "CPU time in {} paired rounds. The 99% intervals are over {} layouts of the code and data.",
      rangeOf(rounds), rangeOf(layouts));
  if (shareWaiting > busyShare) {
    text +=
        " The machine was busy. Waiting is not counted, but neighbours can change the true ratios.";
  }
  if (page.leavesAQuestionOpen) {
    text +=
        " A first place or a verdict is marked ?: the run was too noisy or too short to rule out a "
        "difference of 5% there.";
  }
  page.paragraph(text);
}

}  // namespace trading::bench
