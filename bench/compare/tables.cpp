#include "bench/compare/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "bench/plumbing/machine.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

using plumbing::joined;

constexpr const char* roomForAPlace = "      ";  // after a heading, to line it up with the times

std::string rangeOf(std::size_t least, std::size_t most, const char* between) {
  return least < most ? fmt::format("{}{}{}", least, between, most) : std::to_string(most);
}

// "20.0 (2)" or "20.0 (2-3)". With no rival, there is no place.
std::string timeAndPlace(const Page& page, double seconds, const Benchmark& one,
                         const Benchmarks& rivals) {
  std::string place;
  if (rivals.size() > 1 && one.seconds.size() >= fewestSamples) {
    std::vector<Samples> times(rivals.size());
    std::ranges::transform(rivals, times.begin(), &Benchmark::seconds);
    const auto [best, worst] = placesOf(one.seconds, times);
    place = "(" + rangeOf(best, worst, "-") + ")";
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
  const Benchmark* const floor = rivalLabelled(rivals, rivals[0], "floor");
  const std::string nameOfYardstick =
      yardstick.label == "baseline" ? "baseline" : yardstick.contender;

  Table table{{rivalry, page.timeUnit() + roomForAPlace, rivals[0].days > 0 ? "ns a day" : "",
               "x " + nameOfYardstick + "'s speed"}};
  if (floor != nullptr) table[0].emplace_back("x floor's time");

  std::vector<const Benchmark*> fastestFirst;
  fastestFirst.reserve(rivals.size());
  for (const Benchmark& one : rivals) fastestFirst.push_back(&one);
  std::ranges::sort(fastestFirst, {},
                    [&](const Benchmark* one) { return timeAmong(rivals, *one); });
  for (const Benchmark* one : fastestFirst) {
    const double seconds = timeAmong(rivals, *one);
    table.push_back({one->contender + (one->label.empty() ? "" : " (" + one->label + ")"),
                     timeAndPlace(page, seconds, *one, rivals), nanosecondsADay(seconds, *one),
                     timeRatio(&yardstick, one)});
    if (floor != nullptr) table.back().push_back(timeRatio(one, floor));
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

TableLine verdictLine(const Page& page, const Pair& pair) {
  const Ratio ratio = ratioOf(pair.later.seconds, pair.first.seconds);
  std::string verdict(verdictOf(ratio));
  if (isUndecided(ratio)) verdict = ratio.hasInterval() ? "? same" : "";
  return {pair.later.name, page.time(pairedTime(pair.later.seconds, pair.first.seconds)),
          page.time(medianOf(pair.first.seconds)), figure(ratio), verdict};
}

}  // namespace

void showBuilds(Page& page, const Builds& builds, std::string machine) {
  if (machine.empty()) machine = plumbing::cpuName() + ", " + instructionSet();
  if (builds.size() == 1) {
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
  if (table.size() > 1) page.table(table);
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

const Benchmark* rivalLabelled(const Benchmarks& all, const Benchmark& one,
                               std::string_view label) {
  const auto found = std::ranges::find_if(all, [&](const Benchmark& other) {
    return other.rivalry == one.rivalry && other.label == label;
  });
  return found == all.end() ? nullptr : &*found;
}

std::string timeRatio(const Benchmark* one, const Benchmark* rival) {
  if (one == nullptr || rival == nullptr || one == rival) return "";
  return figure(ratioOf(one->seconds, rival->seconds));
}

void showVerdicts(Page& page, const Benchmarks& all, const Builds& builds, std::size_t count) {
  bool isInDoubt = false;
  for (std::size_t build = 1; build < count; ++build) {
    Table table{{builds[build].name + " against " + builds[0].name, page.timeUnit(), "rival's",
                 "x rival's time", "verdict"}};
    for (const Pair& pair : pairsOf(all, build)) {
      table.push_back(verdictLine(page, pair));
      isInDoubt |= table.back().back() == "? same";
    }
    if (table.size() > 1) page.table(table);
  }
  if (isInDoubt) page.paragraph("A verdict with ? was too noisy to rule out a difference of 5%.");
}

void showUnpaired(Page& page, const Benchmarks& all, const Builds& builds) {
  const auto showMissing = [&](std::size_t has, std::size_t lacks) {
    const Words names = namesOnlyIn(all, has, lacks);
    if (names.empty()) return;
    page.paragraph("Not in " + builds[lacks].name + ", so not compared: " + joined(names, ", "));
  };
  for (std::size_t build = 1; build < builds.size(); ++build) {
    showMissing(build, 0);
    showMissing(0, build);
  }
}

void showMethod(Page& page, const Benchmarks& all, const Words& doubts) {
  const auto [least, most] = std::ranges::minmax(all, {}, &Benchmark::rounds);
  Words sentences{fmt::format("CPU time in {} rounds, over {} layouts of the code and data.",
                              rangeOf(least.rounds, most.rounds, " to "),
                              rangeOf(least.seconds.size(), most.seconds.size(), " to "))};
  if (least.seconds.size() >= fewestSamples) {
    sentences.emplace_back(
        "Intervals are at 99%, and rivals too close to call share their places.");
  } else {
    sentences.push_back(
        fmt::format("Intervals, places and verdicts need {} rounds or more.", fewestSamples));
  }
  using plumbing::operator+;
  page.paragraph(joined(sentences + doubts, " "));
}

}  // namespace trading::bench
