// Which rows there are.
#include "bench/jobs.hpp"

#include <hwy/targets.h>

#include <cstring>

#include "bench/measure.hpp"
#include "bench/yardsticks.hpp"

namespace trading::bench {
namespace {

using Contenders = std::span<const Solver* const>;

std::string nameOf(const Solver& solver) { return std::string(solver.name()); }

auto totalBy(const Solver& solver) {
  return [&solver](const Case& series, Buffers&) { return solver.maxProfit(series.prices); };
}

auto tradesBy(const Solver& solver) {
  return [&solver](const Case& series, Buffers& out) {
    return solver.findTrades(series.prices, out.trades);
  };
}

auto textBy(const Solver& solver,
            std::string_view (*write)(std::span<const Trade>, std::span<char>)) {
  return [&solver, write](const Case& series, Buffers& out) {
    return write(solver.findTrades(series.prices, out.trades), out.text);
  };
}

NoAnswer<int> readPrices(const Case& series) {
  return {readOnce(series.prices.data(), series.prices.size())};
}

void addTotal(const std::string& group, PoolSpec pool, Contenders contenders) {
  for (const Solver* solver : contenders) addRow({group + nameOf(*solver), pool}, totalBy(*solver));
  addRow({group + "maxProfit", pool},
         [](const Case& series, Buffers&) { return maxProfit(series.prices); });
  addRow({group + "one-line-sum", pool, "baseline"}, [](const Case& series, Buffers&) {
    return Profit{oneLineTotal(series.prices.data(), series.prices.size())};
  });
  addRow({group + "read", pool, "floor"},
         [](const Case& series, Buffers&) { return readPrices(series); });
}

void addTrades(const std::string& group, PoolSpec pool, Contenders contenders) {
  for (const Solver* solver : contenders) {
    const char* role = solver->name() == "run-scanner" ? "baseline" : "";
    addRow({group + nameOf(*solver), pool, role}, tradesBy(*solver));
  }
  addRow({group + "read+fill", pool, "floor"}, [](const Case& series, Buffers& out) {
    std::memset(out.trades.data(), 1, series.trades.size() * sizeof(Trade));
    return readPrices(series);
  });
}

void addText(const std::string& group, PoolSpec pool) {
  addRow({group + "simd+writeReport", pool}, textBy(solverNamed("simd"), writeReport));
  addRow({group + "run-scanner+to_chars", pool, "baseline"},
         textBy(solverNamed("run-scanner"), toCharsReport));
  addRow({group + "read+fill", pool, "floor"}, [](const Case& series, Buffers& out) {
    std::memset(out.text.data(), 1, series.text.size());
    return readPrices(series);
  });
}

void addLines(const std::string& group, PoolSpec pool) {
  addRow({group + "portfolioTradingReport", pool},
         [](const Case& series, Buffers&) { return portfolioTradingReport(series.prices); });
  addRow({group + "interview-answer", pool, "baseline"},
         [](const Case& series, Buffers&) { return interviewReport(series.prices); });
  addRow({group + "allocate", pool, "floor"}, [](const Case& series, Buffers&) {
    return NoAnswer{allocateLines(series.trades.size() + 1)};
  });
}

void forEachShape(auto add) {
  // Backwards, so that the headline shape is the last thing on the screen.
  for (std::size_t shape = shapeNames.size(); shape-- > 0;) {
    add("/" + std::string(shapeNames[shape]) + "/", PoolSpec{static_cast<Shape>(shape)});
  }
}

}  // namespace

void addJobs(Contenders contenders) {
  for (const unsigned size : {1U, 2U, poolSize, 16U}) {
    addRow({"trap/runner/pool-of-" + std::to_string(size),
            {.size = size},
            size == poolSize ? "baseline" : ""},
           tradesBy(solverNamed("runner")));
  }
  forEachShape([&](const std::string& shape, PoolSpec pool) {
    addTotal("total" + shape, pool, contenders);
    addTrades("trades" + shape, pool, contenders);
    addText("text" + shape, pool);
    addLines("lines" + shape, pool);
  });
}

void addFullJobs(Contenders contenders) {
  const Solver& simd = solverNamed("simd");
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    const std::string name = std::string("simd@") + hwy::TargetName(target);
    forEachShape([&](const std::string& shape, PoolSpec pool) {
      addRow({"total" + shape + name, pool, "", target}, totalBy(simd));
      addRow({"trades" + shape + name, pool, "", target}, tradesBy(simd));
    });
  }

  static const Validated validated(simd);
  addRow({"total/uniform/Validated(simd)", {}}, totalBy(validated));
  addRow({"trades/uniform/Validated(simd)", {}}, tradesBy(validated));

  for (const Solver* solver : contenders) {
    const std::string name = "/sizes/" + nameOf(*solver);
    for (auto* row : {addRow({"total" + name, {.days = 0}}, totalBy(*solver)),
                      addRow({"trades" + name, {.days = 0}}, tradesBy(*solver))}) {
      for (std::int64_t days = 30; days <= 3'000'000; days *= 10) row->Arg(days);
      row->Complexity(benchmark::oN);  // left to choose, it takes cache misses for a log factor
    }
  }
}

}  // namespace trading::bench
