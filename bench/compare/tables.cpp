#include "bench/compare/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "bench/plumbing/machine.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

constexpr const char* roomForAPlace = "      ";  // after a heading, to line it up with the times

std::string rangeOf(std::size_t least, std::size_t most, const char* between) {
  return least < most ? fmt::format("{}{}{}", least, between, most) : std::to_string(most);
}

// "20.0 (2)" or "20.0 (2-3)". With no rival, there is no place.
std::string timeAndPlace(Page& page, double seconds, const Benchmark& one,
                         const Benchmarks& rivals) {
  std::string place;
  if (rivals.size() > 1 && one.seconds.size() >= fewestSamples) {
    std::vector<Samples> times(rivals.size());
    std::ranges::transform(rivals, times.begin(), &Benchmark::seconds);
    const auto [best, worst] = placesOf(one.seconds, times);
    place = "(" + rangeOf(best, worst, "-") + ")";
    if (best < worst) {
      page.footnote(
          "Rivals share their places if this run could not tell them apart, because their times "
          "were close or noisy.");
    }
  }
  return fmt::format("{} {:<5}", page.time(seconds), place);
}

// The rival that the ratios use: the baseline, or else the first.
const Benchmark& yardstickAmong(const Benchmarks& rivals) {
  const auto baseline = std::ranges::find(rivals, "baseline", &Benchmark::label);
  return baseline != rivals.end() ? *baseline : rivals[0];
}

std::string nanosecondsADay(double seconds, const Benchmark& one) {
  return one.days > 0 ? figure(1e9 * seconds / one.days) : "";
}

void showOneRivalry(Page& page, const std::string& rivalry, const Benchmarks& rivals) {
  const Benchmark& yardstick = yardstickAmong(rivals);
  const Benchmark* const floor = rivalLabelled(rivals, "floor");
  const std::string nameOfYardstick =
      yardstick.label == "baseline" ? "baseline" : yardstick.contender;

  Table table{{rivalry, page.timeUnit() + roomForAPlace, rivals[0].days > 0 ? "ns a day" : "",
               "x " + nameOfYardstick + "'s speed"}};
  if (floor != nullptr) table[0].emplace_back("x floor's time");

  std::multimap<double, const Benchmark*> fastestFirst;
  for (const Benchmark& one : rivals) fastestFirst.emplace(timeAmong(rivals, one), &one);
  for (const auto& [seconds, one] : fastestFirst) {
    table.push_back({one->contender + (one->label.empty() ? "" : " (" + one->label + ")"),
                     timeAndPlace(page, seconds, *one, rivals), nanosecondsADay(seconds, *one),
                     timeRatio(page, &yardstick, one)});
    if (floor != nullptr) table.back().push_back(timeRatio(page, one, floor));
  }
  page.table(table);
}

// The number of the line that starts with that name. It is added if there is none.
std::size_t lineFor(Table& table, const std::string& name, std::size_t width) {
  for (std::size_t line = 1; line < table.size(); ++line) {
    if (table[line][0] == name) return line;
  }
  table.emplace_back(width)[0] = name;
  return table.size() - 1;
}

}  // namespace

void showBuilds(Page& page, const Builds& builds, std::string machine) {
  if (machine.empty()) machine = plumbing::cpuName() + ", " + instructionSet();
  if (std::ranges::count(builds, builds[0].madeWith(), &Build::madeWith) == std::ssize(builds)) {
    page.paragraph(machine + "; " + builds[0].madeWith());
  } else {
    page.paragraph(machine);
    Table table{{"build", "made with"}};
    for (const Build& one : builds) table.push_back({one.name, one.madeWith()});
    page.table(table, 2);
  }
  for (const Build& one : builds) {
    if (one.isOptimised()) continue;
    page.paragraph("Note: " + one.name + " is not optimised, so its figures say little.");
  }
}

double timeAmong(const Benchmarks& rivals, const Benchmark& one) {
  return pairedTime(one.seconds, yardstickAmong(rivals).seconds);
}

void showGrid(Page& page, const std::string& subject, const std::vector<Group>& columns,
              std::size_t ranked, const std::function<bool(const Benchmark&)>& isShown) {
  Table table{{subject + ", " + page.timeUnit()}};
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const auto& [heading, rivals] = columns[column];
    table[0].push_back(heading + roomForAPlace);
    Benchmarks shown;
    std::ranges::copy_if(rivals, std::back_inserter(shown), isShown);
    for (const Benchmark& one : shown) {
      const std::size_t line = lineFor(table, one.contender, 1 + columns.size());
      table[line][1 + column] =
          timeAndPlace(page, timeAmong(rivals, one), one, line <= ranked ? shown : Benchmarks());
    }
  }
  page.table(table);
}

void showRivals(Page& page, const Benchmarks& all) {
  Benchmarks withoutRivals;
  for (const auto& [rivalry, rivals] : groupBy(all, &Benchmark::rivalry)) {
    if (rivals.size() == 1) {
      withoutRivals.push_back(rivals[0]);
    } else {
      showOneRivalry(page, rivalry, rivals);
    }
  }
  showWithoutRivals(page, withoutRivals);
}

void showWithoutRivals(Page& page, const Benchmarks& all) {
  if (all.empty()) return;
  const bool hasDays = std::ranges::any_of(all, [](const Benchmark& one) { return one.days > 0; });
  Table table{{"with no rival", page.timeUnit(), hasDays ? "ns a day" : ""}};
  for (const Benchmark& one : all) {
    const double seconds = medianOf(one.seconds);
    table.push_back({one.name, page.time(seconds), nanosecondsADay(seconds, one)});
  }
  page.table(table);
  page.paragraph(
      "Name rivals job/input/a and job/input/b. --benchmark_format=console has counters and "
      "complexity.");
}

const Benchmark* rivalLabelled(const Benchmarks& rivals, std::string_view label) {
  const auto found = std::ranges::find(rivals, label, &Benchmark::label);
  return found == rivals.end() ? nullptr : &*found;
}

std::string timeRatio(Page& page, const Benchmark* one, const Benchmark* rival) {
  if (one == nullptr || rival == nullptr || one == rival) return "";
  return page.ratio(ratioOf(one->seconds, rival->seconds));
}

TableLine countsLine(Page& page, const Benchmark& one) {
  page.footnote(fmt::format(
      "The counts are for each day. The cost is the instructions, and {} for each misprediction.",
      Counts{.mispredictions = 1}.cost()));
  TableLine line{one.days > 0 ? one.name : one.name + " (for each call)"};
  for (const double count :
       {one.counts.instructions, one.counts.mispredictions, one.counts.cost()}) {
    line.push_back(fmt::format("{:.2f}", one.days > 0 ? count / one.days : count));
  }
  return line;
}

void showCounts(Page& page, const Benchmarks& all, const Build& build) {
  Table table{{build.name, "instructions", "mispredicted", "cost"}};
  for (const Benchmark& one : all) table.push_back(countsLine(page, one));
  page.table(table);
}

void showMethod(Page& page, const Benchmarks& all, const Words& doubts) {
  if (const auto [least, most] = std::ranges::minmax(all, {}, &Benchmark::rounds);
      most.rounds > 0) {
    page.footnote("CPU time in " + rangeOf(least.rounds, most.rounds, " to ") + " rounds, over " +
                  rangeOf(least.seconds.size(), most.seconds.size(), " to ") + " layouts.");
    if (least.seconds.size() < fewestSamples) {
      page.footnote(fmt::format("Intervals, places and verdicts need {} rounds.", fewestSamples));
    }
  }
  page.writeFootnotes(doubts);
}

}  // namespace trading::bench
