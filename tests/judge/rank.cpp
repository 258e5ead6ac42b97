#include "tests/judge/rank.hpp"

#include <algorithm>
#include <cstdio>
#include <map>

#include <trading/trading.hpp>

#include "bench/allocator.hpp"
#include "bench/shapes.hpp"

namespace kata_try {
namespace {

using namespace std::chrono_literals;
using namespace trading;
using Clock = std::chrono::steady_clock;
using std::chrono::nanoseconds;

constexpr unsigned mostCalls = 101;

Series seriesFor(unsigned call) {
  return bench::makeSeries(bench::Shape::uniform, Limits{}.maxDays, call % bench::poolSize);
}

// As the worker does it: one call on a fresh copy, with the clock stopped before the result is
// freed.
nanoseconds timeOneCall(const Solver& solver, Function function, const Series& prices) {
  std::vector<std::string> lines;
  const auto start = Clock::now();
  if (function == Function::total) {
    solver.maxProfit(prices);
  } else {
    lines = reportLines(solver.findTrades(prices));
  }
  return Clock::now() - start;
}

nanoseconds medianOf(std::vector<nanoseconds> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace

std::optional<Failure> rank(const Path& program, Function function, const std::string& file) {
  bench::keepFreedMemory();
  std::multimap<nanoseconds, std::string> ranking;

  Worker worker(program, "timed");
  std::vector<nanoseconds> times;
  for (const auto deadline = Clock::now() + 700ms;
       times.empty() || (times.size() < mostCalls && Clock::now() < deadline);) {
    const Series prices = seriesFor(static_cast<unsigned>(times.size()));
    const Outcome outcome = attempt(worker, function, prices);
    if (outcome.fault != Fault::none) return Failure{prices, outcome};
    times.push_back(outcome.time);
  }
  ranking.emplace(medianOf(times), file + "  <- yours");

  for (const Solver* solver : solvers()) {
    times.resize(mostCalls);
    for (unsigned call = 0; call < mostCalls; ++call)
      times[call] = timeOneCall(*solver, function, seriesFor(call));
    ranking.emplace(medianOf(times), solver->name());
  }

  std::printf("%s, optimised, on 30,000 random prices (median)\n", nameOf(function));
  for (int place = 0; const auto& [time, name] : ranking) {
    std::printf("  %d. %10.1f us  %s\n", ++place, static_cast<double>(time.count()) / 1000,
                name.c_str());
  }
  std::puts("");
  return std::nullopt;
}

}  // namespace kata_try
