#include "bench/jobs.hpp"

#include <hwy/targets.h>

#include <cstring>

#include "bench/baselines.hpp"

namespace trading::bench {
namespace {

Profit oneLineSum(const Solver*, const Work& work) { return oneLineTotal(work.prices, work.days); }
Profit read(const Solver*, const Work& work) { return readOnce(work.prices, work.days); }

Profit fillTrades(const Solver*, const Work& work) {
  std::memset(work.trades, 1, work.usualTradeCount * sizeof(Trade));
  return read(nullptr, work);
}

std::string_view toCharsText(const Solver* solver, const Work& work) {
  return toCharsReport(tradesBy(solver, work), textRoomOf(work));
}
Profit fillText(const Solver*, const Work& work) {
  std::memset(work.text, 1, work.usualTextSize);
  return read(nullptr, work);
}

auto interviewLines(const Solver*, const Work& work) { return interviewReport(pricesOf(work)); }
auto allocate(const Solver*, const Work& work) { return allocateLines(work.usualTradeCount + 1); }

Comparison againstYardsticks(const std::string& job, Shape shape, Solvers solvers) {
  Pool& pool = poolOf(shape);
  Comparison comparison = compare(job, nameOf(shape), pool, libraryContenders(solvers));
  for (Row& row : comparison.rows) {
    if (job == "trades" && row.name == "run-scanner") row.role = "baseline";
  }
  const std::pair<Contender, const char*> yardsticks[] = {
      {contenderOf<oneLineSum>("total", "one-line-sum"), "baseline"},
      {contenderOf<read>("total", "read"), "floor"},
      {contenderOf<fillTrades>("trades", "read+fill"), "floor"},
      {contenderOf<toCharsText>("text", "run-scanner+to_chars", &solverNamed("run-scanner")),
       "baseline"},
      {contenderOf<fillText>("text", "read+fill"), "floor"},
      {interviewAnswer(), "baseline"},
      {contenderOf<allocate>("lines", "allocate"), "floor"}};
  for (const auto& [contender, role] : yardsticks) {
    if (contender.job == job) comparison.rows.push_back({contender.name, contender, &pool, role});
  }
  return comparison;
}

// The simd row again: on each Highway target, and on uniform prices inside Validated.
void addVariantsOfSimd(Comparison& comparison) {
  if (comparison.find("simd") == nullptr) return;
  const Row simd = *comparison.find("simd");
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    comparison.rows.push_back(
        {simd.name + "@" + hwy::TargetName(target), simd.contender, simd.pool, "", target});
  }
  if (comparison.input != "uniform") return;
  static const Validated validated(solverNamed("simd"));
  comparison.rows.push_back({"Validated(simd)", simd.contender, simd.pool});
  comparison.rows.back().contender.self = &validated;
}

Comparison trap() {
  Comparison comparison{"trap", "runner"};
  for (const unsigned size : {1U, 2U, poolSize, 16U}) {
    comparison.rows.push_back({"pool-of-" + std::to_string(size),
                               contenderOf<tradesBy>("trades", "runner", &solverNamed("runner")),
                               &poolOf(Shape::uniform, kataDays, size),
                               size == poolSize ? "baseline" : ""});
  }
  return comparison;
}

}  // namespace

Comparison compare(const std::string& job, std::string_view input, Pool& pool,
                   const std::vector<Contender>& contenders) {
  Comparison comparison{job, std::string(input)};
  for (const Contender& contender : contenders) {
    if (contender.job == job) comparison.rows.push_back({contender.name, contender, &pool});
  }
  return comparison;
}

Contender interviewAnswer() { return contenderOf<interviewLines>("lines", "interview-answer"); }

Comparisons builtInComparisons(Solvers solvers, bool full) {
  Comparisons all;
  for (const Shape shape : allShapes) {
    for (const char* job : jobNames) {
      all.push_back(againstYardsticks(job, shape, solvers));
      if (full) addVariantsOfSimd(all.back());
    }
  }
  all.push_back(trap());
  if (!full) return all;

  for (const char* job : {"total", "trades"}) {
    for (const std::size_t days : shortLengths) {
      all.push_back(compare(job, std::to_string(days) + "-days", poolOf(Shape::uniform, days),
                            libraryContenders(solvers)));
      for (Row& row : all.back().rows) {
        if (row.name == "daily-gains") row.role = "baseline";
      }
    }
    for (std::size_t days = 30; days <= 3'000'000; days *= 10) {
      all.push_back(compare(job, "sizes", poolOf(Shape::uniform, days), solverContenders(solvers)));
    }
  }
  return all;
}

}  // namespace trading::bench
