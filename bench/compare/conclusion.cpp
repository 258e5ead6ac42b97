#include "bench/compare/conclusion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <set>

#include "bench/compare/verdicts.hpp"

namespace trading::bench {
namespace {

using plumbing::joined;
using Pairs = std::vector<Pair>;

// "a, b and c"
std::string listOf(const Words& words) {
  if (words.size() == 1) return words[0];
  return joined({words.begin(), words.end() - 1}, ", ") + " and " + words.back();
}

// "flat and walk prices at 30,000 days; uniform prices at 30 and 300 days"
std::string inputsOf(const Benchmarks& all) {
  std::map<std::string, std::set<std::int64_t>> lengthsOfShape;
  for (const Benchmark& one : all) {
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

Pairs withVerdict(Pairs pairs, Verdict verdict) {
  std::erase_if(pairs, [&](const Pair& pair) { return pair.verdict() != verdict; });
  return pairs;
}

std::string rowsInWords(std::size_t count) {
  if (count == 0) return "no row";
  return fmt::format("{} row{}", count, count == 1 ? "" : "s");
}

std::string tallyOf(const Pairs& pairs) {
  const bool isCounted = pairs[0].later.isCounted();
  const auto count = [&](Verdict verdict) {
    return std::ranges::count(pairs, verdict, &Pair::verdict);
  };
  const auto clauseOn = [&](Verdict verdict) {
    return wordFor(verdict, isCounted) + " in " + rowsInWords(count(verdict));
  };
  const auto undecided = count(Verdict::tooNoisy) + count(Verdict::tooFewSamples);
  return fmt::format("{} {}, {}, and the {}{}.", isCounted ? "costs" : "is",
                     clauseOn(Verdict::faster), clauseOn(Verdict::slower), clauseOn(Verdict::same),
                     undecided > 0 ? fmt::format(", with {} too noisy to judge", undecided) : "");
}

// "6.60 to 7.50"
std::string rangeOfRatios(const Pairs& pairs) {
  Samples ratios;
  for (const Pair& pair : pairs) ratios.push_back(pair.ratio().median);
  const std::string least = figure(std::ranges::min(ratios));
  const std::string most = figure(std::ranges::max(ratios));
  return least == most ? least : least + " to " + most;
}

// " on flat and 300-days", for some of a contender's rows.
std::string whereAmong(const Pairs& some, const Pairs& all) {
  const std::string& job = some[0].later.job;
  if (job.empty()) return "";
  if (some.size() > 2 && some.size() == all.size())
    return fmt::format(" on all {} inputs", all.size());
  Words inputs;
  for (const Pair& pair : some) inputs.push_back(pair.later.rivalry.substr(job.size() + 1));
  return " on " + listOf(inputs);
}

// From the lowest ratios to the highest. One range for all would hide a tenfold gain behind one of
// 4%. Within a group, the rows keep their order.
std::vector<Pairs> groupsOfCloseRatios(Pairs pairs) {
  constexpr double widestGroup = 1.15;  // its highest ratio over its lowest
  const auto medianRatio = [](const Pair& pair) { return pair.ratio().median; };
  std::vector<Pairs> groups;
  while (!pairs.empty()) {
    const double limit = widestGroup * medianRatio(std::ranges::min(pairs, {}, medianRatio));
    const auto isClose = [&](const Pair& pair) { return medianRatio(pair) <= limit; };
    std::ranges::copy_if(pairs, std::back_inserter(groups.emplace_back()), isClose);
    std::erase_if(pairs, isClose);
  }
  return groups;
}

// "a, and b" or "a; b; and c". The clauses have commas of their own.
std::string listOfClauses(Words clauses) {
  if (clauses.size() > 1) clauses.back().insert(0, "and ");
  return joined(clauses, clauses.size() > 2 ? "; " : ", ");
}

// From the rows of one contender in one job. Empty if none of them moved.
std::string sentenceOn(const Pairs& pairs) {
  const Benchmark& one = pairs[0].later;
  Words changes;
  const auto addChanges = [&](Verdict verdict, const char* unitOfTime) {
    const char* unit = one.isCounted() ? " times as much" : unitOfTime;
    for (const Pairs& group : groupsOfCloseRatios(withVerdict(pairs, verdict))) {
      changes.push_back(rangeOfRatios(group) + unit + whereAmong(group, pairs));
      unit = "";  // it is said once
    }
  };
  addChanges(Verdict::faster, " of the time");
  addChanges(Verdict::slower, " times as long");
  if (changes.empty()) return "";
  return fmt::format("{}{} {} {}.", one.job.empty() ? "" : "For the " + one.job + ", ",
                     one.contender, one.isCounted() ? "costs" : "takes", listOfClauses(changes));
}

Words sentencesOnWhatMoved(const Pairs& pairs) {
  std::map<std::pair<std::string, std::string>, Pairs> rowsOfCode;
  for (const Pair& pair : pairs) rowsOfCode[{pair.later.contender, pair.later.job}].push_back(pair);
  Words sentences;
  for (const auto& [code, rows] : rowsOfCode) sentences.push_back(sentenceOn(rows));
  std::erase(sentences, "");
  return sentences;
}

void showCoverage(Page& page, const Benchmarks& all, const Builds& builds) {
  const auto showMissing = [&](std::size_t has, std::size_t lacks) {
    const Words names = namesOnlyIn(all, has, lacks);
    if (names.empty()) return;
    page.paragraph("Not in " + builds[lacks].name + ", so not compared: " + joined(names, ", "));
  };
  Benchmarks compared;
  for (std::size_t build = 1; build < builds.size(); ++build) {
    showMissing(build, 0);
    showMissing(0, build);
    for (const Pair& pair : pairsOf(all, build)) compared.push_back(pair.later);
  }
  if (!compared.empty()) page.paragraph("The comparison covers " + inputsOf(compared) + ".");
}

}  // namespace

void showConclusions(Page& page, const Benchmarks& all, const Builds& builds) {
  showCoverage(page, all, builds);
  for (std::size_t build = 1; build < builds.size(); ++build) {
    const Pairs pairs = pairsOf(all, build);
    if (pairs.empty()) continue;
    page.paragraph("Against " + builds[0].name + ", " + builds[build].name + " " + tallyOf(pairs));
    page.list(sentencesOnWhatMoved(pairs));
  }
}

}  // namespace trading::bench
