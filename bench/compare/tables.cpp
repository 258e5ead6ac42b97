#include "bench/compare/tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/plumbing/machine.hpp"
#include "solutions/simd/instruction_set.hpp"

namespace trading::bench {
namespace {

using plumbing::joined;

constexpr const char* roomForAPlace = "      ";  // after a heading, to line it up with the times

std::string rangeOf(std::size_t least, std::size_t most, const char* between) {
  return least < most ? fmt::format("{}{}{}", least, between, most) : std::to_string(most);
}

double timeAmong(const Benchmarks& rivals, const Benchmark& one) {
  return pairedTime(one.seconds, rivals[0].seconds);
}

// "20.0 (2)" or "20.0 (2-3)".
std::string timeAndPlace(const Page& page, const Benchmarks& rivals, const Benchmark& one,
                         bool isRanked) {
  std::string place;
  if (isRanked && one.seconds.size() >= fewestSamples) {
    std::vector<Samples> times(rivals.size());
    std::ranges::transform(rivals, times.begin(), &Benchmark::seconds);
    const auto [best, worst] = placesOf(one.seconds, times);
    place = "(" + rangeOf(best, worst, "-") + ")";
  }
  return fmt::format("{} {:<5}", page.time(timeAmong(rivals, one)), place);
}

void showOneRivalry(Page& page, const std::string& rivalry, const Benchmarks& rivals) {
  const Benchmark* const baseline = rivalLabelled(rivals, rivals[0], "baseline");
  const Benchmark* const floor = rivalLabelled(rivals, rivals[0], "floor");
  const Benchmark* const yardstick = baseline != nullptr ? baseline : &rivals[0];

  Table table{{rivalry, page.timeUnit() + roomForAPlace, rivals[0].days > 0 ? "ns a day" : "",
               "x " + (baseline != nullptr ? "baseline" : yardstick->contender) + "'s speed"}};
  if (rivals.size() == 1) table[0].back().clear();
  if (floor != nullptr) table[0].emplace_back("x floor's time");

  std::vector<const Benchmark*> fastestFirst;
  fastestFirst.reserve(rivals.size());
  for (const Benchmark& one : rivals) fastestFirst.push_back(&one);
  std::ranges::sort(fastestFirst, {},
                    [&](const Benchmark* one) { return timeAmong(rivals, *one); });
  for (const Benchmark* one : fastestFirst) {
    table.push_back({one->contender + (one->label.empty() ? "" : " (" + one->label + ")"),
                     timeAndPlace(page, rivals, *one, true),
                     one->days > 0 ? figure(1e9 * timeAmong(rivals, *one) / one->days) : "",
                     timeRatio(yardstick, one)});
    if (floor != nullptr) table.back().push_back(timeRatio(one, floor));
  }
  page.table(table);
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
    page.paragraph(machine + "; " + builds[0].version + " " + builds[0].flags);
  } else {
    page.paragraph(machine);
    Table table{{"build", "made with"}};
    for (const Build& one : builds) table.push_back({one.name, one.version + " " + one.flags});
    page.table(table, 2);
  }
  for (const Build& one : builds) {
    if (one.isOptimised()) continue;
    page.paragraph("Note: " + one.name + " is not optimised, so its figures say little.");
  }
}

void showGrid(Page& page, const std::string& subject, const std::vector<Group>& columns,
              std::size_t ranked) {
  if (columns.empty()) return;
  Table table{{subject + ", " + page.timeUnit()}};
  for (const Group& column : columns) table[0].push_back(column.key + roomForAPlace);
  for (const Benchmark& first : columns[0].members) {
    const bool isRanked = table.size() <= ranked;
    TableLine& line = table.emplace_back(TableLine{first.contender});
    for (const auto& [heading, rivals] : columns) {
      const auto one = std::ranges::find(rivals, first.contender, &Benchmark::contender);
      line.push_back(one == rivals.end() ? "" : timeAndPlace(page, rivals, *one, isRanked));
    }
  }
  page.table(table);
}

void showRivals(Page& page, const Benchmarks& all) {
  for (const auto& [rivalry, rivals] : groupBy(all, &Benchmark::rivalry)) {
    showOneRivalry(page, rivalry, rivals);
  }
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
