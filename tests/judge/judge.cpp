#include "tests/judge/judge.hpp"

#include <rapidcheck.h>

#include <algorithm>

#include <trading/trading.hpp>

#include "bench/shapes.hpp"
#include "tests/support/examples.hpp"
#include "tests/support/generators.hpp"

namespace kata_try {
namespace {

using namespace std::chrono_literals;
using namespace trading;
using Clock = std::chrono::steady_clock;

std::vector<Series> draw(const rc::Gen<Series>& generator, int count) {
  std::vector<Series> drawn(count);
  for (int seed = 0; seed < count; ++seed) {
    drawn[seed] = generator(rc::Random(seed), seed * rc::kNominalSize / count).value();
  }
  return drawn;
}

// Drops stretches of days, then lowers prices, for as long as the fault stays and time allows.
void shrink(Failure& failure, Worker& worker, Function function) {
  const auto deadline = Clock::now() + 1500ms;
  const auto hasTime = [&] { return Clock::now() < deadline; };
  Series& prices = failure.prices;
  const auto adopt = [&](const Series& smaller) {
    if (smaller.empty()) return false;  // it has a check of its own
    Outcome outcome = attempt(worker, function, smaller);
    if (outcome.fault != failure.outcome.fault) return false;
    failure = {smaller, std::move(outcome)};
    return true;
  };

  for (Series before; before != prices && hasTime();) {
    before = prices;
    for (std::size_t size = prices.size() / 2; size > 0; size /= 2) {
      for (std::size_t at = 0; at + size <= prices.size() && hasTime();) {
        Series shorter = prices;
        shorter.erase(shorter.begin() + std::ptrdiff_t(at),
                      shorter.begin() + std::ptrdiff_t(at + size));
        if (!adopt(shorter)) at += size;
      }
    }
    for (std::size_t day = 0; day < prices.size(); ++day) {
      for (Price step = prices[day]; step > 0 && hasTime(); step /= 2) {
        Series lower = prices;
        std::ranges::replace(lower, prices[day],
                             std::max(0, prices[day] - step));  // ties stay ties
        if (lower != prices) adopt(lower);
      }
    }
  }
}

void examine(Failure& failure, const Path& program, Function function) {
  const std::string name = std::string(nameOf(function)) + "-alone";
  if (failure.outcome.fault != Fault::endlessLoop) {
    Worker fresh(program, name);
    failure.needsEarlierCalls = attempt(fresh, function, failure.prices).fault == Fault::none;
    if (failure.needsEarlierCalls) return;
  }
  if (failure.prices.size() > 1) {
    Worker fresh(program, name);
    shrink(failure, fresh, function);
  }
  if (failure.outcome.fault == Fault::crash) {
    Worker locating(program, name, /*findLines=*/true);
    const Outcome located = attempt(locating, function, failure.prices);
    if (located.fault == Fault::crash) failure.outcome = located;
  }
}

void keepIfSmallest(std::vector<Failure>& failures, const Failure& failure) {
  const auto rival = std::ranges::find_if(failures, [&](const Failure& other) {
    return other.outcome.fault == failure.outcome.fault &&
           other.prices.empty() == failure.prices.empty();
  });
  if (rival == failures.end()) {
    failures.push_back(failure);
  } else if (failure.prices.size() < rival->prices.size()) {
    *rival = failure;
  }
}

}  // namespace

const char* nameOf(Function function) {
  return function == Function::total ? "maxProfit" : "portfolioTradingReport";
}

std::vector<Check> makeChecks() {
  constexpr Limits kata;
  constexpr checks::PriceRange range{kata.minPrice, kata.maxPrice};
  std::vector<Series> examples;
  for (const auto& example : checks::examples()) examples.push_back(example.prices);
  std::vector<Series> longest = draw(checks::longestSeries(range), 10);
  for (std::size_t shape = 0; shape < bench::shapeNames.size(); ++shape) {
    longest.push_back(bench::makeSeries(static_cast<bench::Shape>(shape), kata.maxDays, 0));
  }
  std::ranges::reverse(longest);

  std::vector<Check> all{{"the examples", examples},
                         {"every small series", checks::allSmallSeries()},
                         {"random series", draw(checks::shortSeries(range), 1000)},
                         {"30,000 days", longest}};
  for (Check& check : all) std::erase(check.inputs, Series{});
  all.insert(all.begin(), Check{"the empty list", {Series{}}});
  return all;
}

// Past the oracle's reach, the solver that the test suite holds to the oracle stands in for it.
std::string rightAnswer(Function function, const Series& prices) {
  const checks::Plan plan = prices.size() <= 7 ? checks::bestPlanBySearch(prices)
                                               : solverNamed("run-scanner").findTrades(prices);
  if (function == Function::total) return std::to_string(checks::profitOf(plan)) + '\n';
  std::string buffer(maxReportSize(plan.size()), '\0');
  return std::string(writeReport(plan, buffer));
}

Outcome attempt(Worker& worker, Function function, const Series& prices) {
  Outcome outcome = worker.call(function, prices);
  if (outcome.fault == Fault::none && outcome.text != rightAnswer(function, prices)) {
    outcome.fault = Fault::wrongAnswer;
  }
  return outcome;
}

Verdict judge(const Path& program, Function function, const std::vector<Check>& checks) {
  Verdict verdict{function};
  for (const Check& check : checks) {
    Worker worker(program, nameOf(function));
    CheckResult& result = verdict.results.emplace_back(CheckResult{&check});
    std::chrono::nanoseconds spent{};
    for (const Series& prices : check.inputs) {
      const Outcome outcome = attempt(worker, function, prices);
      result.fault = outcome.fault;
      if (outcome.fault != Fault::none) {
        keepIfSmallest(verdict.failures, {prices, outcome});
        break;
      }
      ++result.passed;
      spent += outcome.time;
      if (spent > 2s) break;  // the summary shows how far a slow answer got
    }
  }
  for (Failure& failure : verdict.failures) examine(failure, program, function);
  return verdict;
}

}  // namespace kata_try
