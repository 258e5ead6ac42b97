#include "bench/compare/counts.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "bench/pool.hpp"
#include "bench/compare/study.hpp"
#include "build_facts.hpp"

namespace trading::bench {

// Callgrind counts what happens inside this function, and writes a file after each call.
extern "C" [[gnu::noinline]] void countedCall(const Contender& contender, const Work& work) {
  keep(contender.run(contender.self, work, false));
}

namespace {

void forEachCall(auto use) {
  for (const Shape shape : allShapes) {
    for (const Contender& contender : libraryContenders(solvers())) {
      const std::string_view job = contender.job;
      if (job == "total" || job == "trades") use(shape, contender);
    }
  }
}

}  // namespace

void makeCountedCalls(std::size_t days) {
  forEachCall([&](Shape shape, const Contender& contender) {
    // Another series first, so that work done only once is not counted.
    Pool& pool = poolOf(shape, days, 2);
    if (contender.run(contender.self, pool.work(1), true) != pool.rightResult(contender.job, 1)) {
      throw std::logic_error(std::string("wrong result from ") + contender.name);
    }
    countedCall(contender, pool.work(0));
  });
}

std::vector<Count> countPerDay(std::size_t days, const Path& folder) {
  const std::string files = folder / ("counts-" + std::to_string(days));
  const Path log = folder / "valgrind.log";
  const int status =
      finish(start({"valgrind", "--quiet", "--tool=callgrind", "--branch-sim=yes",
                    "--toggle-collect=countedCall", "--dump-after=countedCall",
                    "--callgrind-out-file=" + files, Path(buildFolder) / "bench" / "trading-bench",
                    "--counted-calls", std::to_string(days)},
                   log, log))
          .status;
  if (status == notFound) throw WrongCall("--counts needs Valgrind, from the package valgrind");
  if (status != 0) throw std::runtime_error(readLog(log) + "the run under Valgrind failed");

  std::vector<Count> counts;
  forEachCall([&](Shape shape, const Contender& contender) {
    std::ifstream file(files + "." + std::to_string(counts.size() + 1));
    std::string line;
    while (std::getline(file, line) && !line.starts_with("totals:")) continue;
    // The events are Ir Bc Bcm Bi Bim; zeros at the end are left out.
    double events[5]{};
    std::istringstream numbers(line.substr(line.find(':') + 1));
    for (double& event : events) numbers >> event;
    if (events[0] == 0) throw std::runtime_error("Valgrind counted nothing in " + files);
    const auto length = static_cast<double>(days);
    counts.push_back({contender.job, contender.name, shape, events[0] / length,
                      (events[2] + events[4]) / length});
  });
  return counts;
}

void showCounts(Page& page, const std::vector<Count>& counts, Shape shape) {
  Table table{{std::string(nameOf(shape)) + ", for each day", "total: instructions", "mispredicted",
               "trades: instructions", "mispredicted"}};
  for (const Count& count : counts) {
    if (count.shape != shape) continue;
    auto row = std::ranges::find(table, count.name, [](const Cells& cells) { return cells[0]; });
    if (row == table.end()) row = table.insert(row, {count.name, "", "", "", ""});
    const std::size_t column = count.job == "total" ? 1 : 3;
    (*row)[column] = fixed(count.instructions, 2);
    (*row)[column + 1] = fixed(count.mispredicted, 2);
  }
  page.table(table);
}

}  // namespace trading::bench
