#include "bench/compare/verdicts.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>

#include "bench/compare/wrong_call.hpp"

namespace trading::bench {
namespace {

using plumbing::joined;

std::string verdictOn(const Pair& pair) {
  const Ratio ratio = pair.ratio();
  if (isUndecided(ratio)) return ratio.hasInterval() ? "? same" : "";
  std::string verdict(verdictOf(ratio));
  if (!pair.later.isCounted() || verdict == "same") return verdict;
  return verdict == "faster" ? "less" : "more";
}

TableLine changeOfTimes(Page& page, const Pair& pair) {
  const double laterSeconds = pairedTime(pair.later.seconds, pair.first.seconds);
  return {pair.later.name, page.time(medianOf(pair.first.seconds)), page.time(laterSeconds),
          page.ratio(pair.ratio()), verdictOn(pair)};
}

TableLine changeOfCounts(Page& page, const Pair& pair) {
  TableLine line = countsLine(page, pair.later);
  const TableLine before = countsLine(page, pair.first);
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i] != before[i]) line[i] = before[i] + " to " + line[i];
  }
  line.insert(line.end(), {fmt::format("{:.3f}", pair.ratio().median), verdictOn(pair)});
  return line;
}

// "a, b and c"
std::string listOf(const Words& words) {
  if (words.size() == 1) return words[0];
  return joined({words.begin(), words.end() - 1}, ", ") + " and " + words.back();
}

// "flat and walk prices at 30,000 days; uniform prices at 30 and 300 days"
std::string inputsOf(const std::vector<Pair>& pairs) {
  std::map<std::string, std::set<std::int64_t>> lengthsOfShape;
  for (const auto& [one, first] : pairs) {
    auto& lengths = lengthsOfShape[one.input.empty() ? "other" : one.shape()];
    if (one.days > 0) lengths.insert(std::llround(one.days));
  }
  std::map<std::string, Words> shapesAtLengths;
  for (const auto& [shape, lengths] : lengthsOfShape) {
    Words days;
    for (const auto length : lengths) days.push_back(fmt::to_string(fmt::group_digits(length)));
    const std::string at = days.empty() ? " input" : " prices at " + listOf(days) + " days";
    shapesAtLengths[at].push_back(shape);
  }
  Words phrases;
  for (const auto& [at, shapes] : shapesAtLengths) phrases.push_back(listOf(shapes) + at);
  return joined(phrases, "; ");
}

std::string tallyOf(const std::vector<Pair>& pairs) {
  std::map<std::string, std::vector<Pair>> with;
  for (const Pair& pair : pairs) with[verdictOn(pair)].push_back(pair);
  const auto rows = [&](const std::string& verdict) {
    if (with[verdict].empty()) return std::string("no row");
    const std::size_t count = with[verdict].size();
    return fmt::format("{} row{} ({})", count, count == 1 ? "" : "s", inputsOf(with[verdict]));
  };
  const std::string moved =
      pairs[0].later.isCounted()
          ? "costs less in " + rows("less") + ", more in " + rows("more")
          : "is faster in " + rows("faster") + ", slower in " + rows("slower");
  const std::size_t undecided = with["? same"].size() + with[""].size();
  return moved + ", and the same in " + rows("same") +
         (undecided > 0 ? fmt::format(", with {} too noisy to judge.", undecided) : ".");
}

}  // namespace

void showVerdicts(Page& page, const Benchmarks& all, const Builds& builds, bool listsEveryRow) {
  const bool isCounted = all[0].isCounted();
  for (std::size_t build = 1; build < builds.size(); ++build) {
    const std::string& first = builds[0].name;
    const std::string& later = builds[build].name;
    Table table{{"time, " + page.timeUnit(), first, later}};
    if (isCounted) table[0] = {first + " to " + later, "instructions", "mispredicted", "cost"};
    table[0].insert(table[0].end(), {"ratio", "verdict"});
    for (const Pair& pair : pairsOf(all, build)) {
      if (!listsEveryRow && verdictOn(pair) == "same") continue;
      if (verdictOn(pair) == "? same") {
        page.footnote("A verdict with ? was too noisy to rule out a difference of 5%.");
      }
      table.push_back(isCounted ? changeOfCounts(page, pair) : changeOfTimes(page, pair));
    }
    page.table(table);
  }
}

void showConclusions(Page& page, const Benchmarks& all, const Builds& builds) {
  const auto showMissing = [&](std::size_t has, std::size_t lacks) {
    const Words names = namesOnlyIn(all, has, lacks);
    if (names.empty()) return;
    page.paragraph("Not in " + builds[lacks].name + ", so not compared: " + joined(names, ", "));
  };
  for (std::size_t build = 1; build < builds.size(); ++build) {
    showMissing(build, 0);
    showMissing(0, build);
    const std::vector<Pair> pairs = pairsOf(all, build);
    if (pairs.empty()) continue;
    page.paragraph("Against " + builds[0].name + ", " + builds[build].name + " " + tallyOf(pairs));
  }
}

bool passesGate(Page& page, const Benchmarks& all, const Builds& builds, double percent) {
  const double limit = 1 + percent / 100;
  const std::string worse = all[0].isCounted() ? fmt::format("cost over {}% more", percent)
                                               : fmt::format("take over {}% more time", percent);
  bool passes = true;
  const auto failIfAny = [&](const Words& names, const std::string& fault) {
    if (names.empty()) return;
    page.paragraph("FAILED: " + fault + ": " + joined(names, ", "));
    passes = false;
  };

  std::size_t inDoubt = 0;
  for (std::size_t build = 1; build < builds.size(); ++build) {
    const std::string& later = builds[build].name;
    const std::string& first = builds[0].name;
    const std::vector<Pair> pairs = pairsOf(all, build);
    if (pairs.empty()) throw WrongCall(later + " and " + first + " have no benchmark in common");

    Words slower;
    for (const Pair& pair : pairs) {
      const Ratio ratio = pair.ratio();
      if (!ratio.hasInterval()) throw WrongCall("too few samples to judge " + pair.later.name);
      if (ratio.low > limit) slower.push_back(pair.later.name);
      if (ratio.high > limit) ++inDoubt;
    }
    failIfAny(slower, fmt::format("in {}, these {} than in {}", later, worse, first));
    failIfAny(namesOnlyIn(all, 0, build),
              later +
                  " lacks these, so a new name could hide a slowdown (to allow that, leave them "
                  "out with --benchmark_filter=-REGEX)");
  }
  if (!passes) return false;
  const std::string doubt = fmt::format(" Noise leaves that open for {} of them.", inDoubt);
  page.paragraph("PASSED: no benchmark was shown to " + worse + ", on " +
                 inputsOf(pairsOf(all, 1)) + "." + (inDoubt > 0 ? doubt : ""));
  return true;
}

}  // namespace trading::bench
