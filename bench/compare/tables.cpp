#include "bench/compare/tables.hpp"

#include <algorithm>
#include <map>

namespace trading::bench {
namespace {

// "*" for the fastest, else "(2)" and so on; "=" marks a tie. Padded, so that times line up.
Cells marksOf(Page& page, const std::vector<Samples>& times) {
  const std::vector<std::size_t> places = placesOf(times);
  Cells marks;
  for (std::size_t i = 0; i < places.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) page.noteIfUndecided(ratioOf(times[i], times[j]));
    const std::string tie = std::ranges::count(places, places[i]) > 1 ? "=" : "";
    std::string mark = places[i] == 1 ? "*" + tie : "(" + std::to_string(places[i]) + tie + ")";
    mark.resize(std::max<std::size_t>(mark.size(), 4), ' ');
    marks.push_back(mark);
  }
  return marks;
}

}  // namespace

void showGrid(Page& page, const Comparisons& all, const std::string& job, const Cells& names) {
  Table table{{job + ", " + page.timeUnit()}};
  for (const std::string& name : names) table.push_back({name});
  for (const Comparison& comparison : all) {
    if (comparison.job != job) continue;
    std::vector<Samples> times;
    for (const std::string& name : names) times.push_back(comparison.find(name)->seconds);
    const Cells marks = marksOf(page, times);
    table[0].push_back(comparison.input + "     ");
    for (std::size_t i = 0; i < names.size(); ++i) {
      table[i + 1].push_back(page.time(pairedTime(times[i], times[0])) + " " + marks[i]);
    }
  }
  page.table(table);
}

void explainGrids(Page& page) {
  page.paragraph(
      "In each column, * is the fastest, (2) the second, and = a tie: too close to tell apart.");
}

void showDetail(Page& page, const Comparison& comparison) {
  const Row* const baseline = comparison.find("baseline");
  const Row* const floor = comparison.find("floor");
  std::vector<Samples> times(comparison.rows.size());
  std::ranges::transform(comparison.rows, times.begin(), &Row::seconds);
  const Cells marks = marksOf(page, times);
  const std::vector<std::size_t> places = placesOf(times);

  std::multimap<std::size_t, Cells> byPlace;  // ties stay in their given order
  for (std::size_t i = 0; i < times.size(); ++i) {
    const Row& row = comparison.rows[i];
    const double seconds = pairedTime(row.seconds, times[0]);
    Cells line{row.name + (row.role.empty() ? "" : " (" + row.role + ")"),
               page.time(seconds) + " " + marks[i],
               figure(1e9 * seconds / static_cast<double>(row.pool->days()))};
    if (baseline != nullptr)
      line.push_back(&row == baseline ? "" : figure(ratioOf(baseline->seconds, row.seconds)));
    if (floor != nullptr)
      line.push_back(&row == floor ? "" : figure(ratioOf(row.seconds, floor->seconds)));
    byPlace.emplace(places[i], line);
  }

  const std::string days =
      comparison.input == "sizes" ? "/" + std::to_string(comparison.rows[0].pool->days()) : "";
  Table table{
      {comparison.job + "/" + comparison.input + days, page.timeUnit() + "     ", "ns a day"}};
  if (baseline != nullptr) table[0].emplace_back("x baseline's speed");
  if (floor != nullptr) table[0].emplace_back("x floor's time");
  for (const auto& [place, line] : byPlace) table.push_back(line);
  page.table(table);
}

void showFits(Page& page, const Comparisons& all) {
  std::map<std::string, std::pair<Samples, Samples>> points;
  for (const Comparison& comparison : all) {
    if (comparison.input != "sizes") continue;
    for (const Row& row : comparison.rows) {
      auto& [days, seconds] = points[comparison.job + "/sizes/" + row.name];
      days.push_back(static_cast<double>(row.pool->days()));
      seconds.push_back(medianOf(row.seconds));
    }
  }
  Table table{{"fit to O(days)", "ns a day", "RMS error"}};
  for (const auto& [name, point] : points) {
    const Fit fit = fitOf(point.first, point.second);
    if (point.first.size() > 1)
      table.push_back({name, figure(1e9 * fit.timePerDay), fixed(100 * fit.error, 0) + "%"});
  }
  if (table.size() > 1) page.table(table);
}

Cells verdictHeading(const Page& page, const std::string& subject) {
  return {subject, page.timeUnit(), "rival's", "x rival's time", "verdict"};
}

Cells verdictLine(Page& page, const std::string& subject, const Row& row, const Row& rival) {
  const Ratio ratio = ratioOf(row.seconds, rival.seconds);
  return {subject, page.time(pairedTime(row.seconds, rival.seconds)),
          page.time(medianOf(rival.seconds)), figure(ratio),
          (page.noteIfUndecided(ratio) ? "too noisy: " : "") + std::string(verdictOf(ratio))};
}

void showCaveats(Page& page, const Comparisons& all, double shareWaiting) {
  std::vector<std::size_t> rounds;
  const Row* unoptimised = nullptr;
  for (const Comparison& comparison : all) {
    for (const Row& row : comparison.rows) {
      rounds.push_back(row.seconds.size());
      if (!row.contender.optimised) unoptimised = &row;
    }
  }
  const auto [fewest, most] = std::ranges::minmax(rounds);
  std::string text = "Medians of CPU time over " +
                     (fewest < most ? std::to_string(fewest) + " to " : "") + std::to_string(most) +
                     " paired rounds, with 99% intervals for this run alone.";
  if (shareWaiting > 0.15)
    text +=
        " The machine was busy. Waiting is not counted, but neighbours can change the true ratios.";
  if (page.hasUndecided())
    text += " The run was too noisy or too short to decide some ties: they may hide 5% or more.";
  if (unoptimised != nullptr)
    text += " The build of " + unoptimised->name + " is not optimised, so its times say little.";
  page.paragraph(text);
}

}  // namespace trading::bench
