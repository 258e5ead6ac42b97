// Times the whole trading-report command, start to exit, and records its peak memory.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <stdexcept>

#include "bench/plumbing/process.hpp"
#include "bench/shapes.hpp"

namespace trading::bench {
namespace {

namespace fs = std::filesystem;
using namespace plumbing;

Exit runCommand(const char* argument, const char* output) {
  return waitFor(start({TRADING_REPORT, argument}, output, "/dev/null"));
}

void timeCommand(benchmark::State& state, const std::string& argument, int expectedStatus) {
  for ([[maybe_unused]] auto iteration : state) {
    const Exit exit = runCommand(argument.c_str(), "/dev/null");
    if (exit.status != expectedStatus) throw std::logic_error("wrong exit status on " + argument);
    state.counters["peak_MiB"] = exit.peakMiB;
  }
}

void writeListItem(std::ostream& out, std::size_t, Price price) { out << price << ','; }

void writeDecimalItem(std::ostream& out, std::size_t, Price price) { out << price << ".25\n"; }

void writeTableRow(std::ostream& out, std::size_t row, Price price) {
  if (row == 0) out << "Date,Open,High,Low,Close,Adj Close,Volume\n";
  const auto hour = static_cast<std::time_t>(row * 3600);
  out << std::put_time(std::gmtime(&hour), "%Y-%m-%d %H:%M");
  for (int column = 0; column < 5; ++column) out << ',' << price << ".250000";
  out << ',' << 1'000'000 + row << '\n';
}

// Writes the file on first use, and checks the command's total on it.
void timeFile(benchmark::State& state, const fs::path& stem,
              void (*write)(std::ostream&, std::size_t, Price)) {
  const std::size_t count = state.range(0);
  const char* const cents = write == writeListItem ? "" : ".00";
  const bool tooMany = count > 10'000'000;
  const fs::path input = stem.string() + std::to_string(count);
  if (!fs::exists(input)) {
    const std::vector<Price> prices = makeSeries("uniform", count, 0);
    std::ofstream out(input);
    Profit total = 0;
    for (std::size_t day = 0; day < count; ++day) {
      write(out, day, prices[day]);
      if (day > 0) total += std::max(0, prices[day] - prices[day - 1]);
    }
    out.close();
    const fs::path output = stem.parent_path() / "report";
    runCommand(input.c_str(), output.c_str());
    std::ifstream report(output);
    std::string last;
    for (std::string line; std::getline(report, line);) last = line;
    if (last != (tooMany ? "" : "TOTAL PROFIT " + std::to_string(total) + cents)) {
      throw std::logic_error("wrong result on " + input.string());
    }
  }
  timeCommand(state, input, tooMany ? 1 : 0);
  state.counters["input_MiB"] = static_cast<double>(fs::file_size(input)) / (1 << 20);
}

void addRows(const fs::path& folder) {
  using benchmark::RegisterBenchmark;
  const std::vector<std::int64_t> lengths{30'000, 300'000, 3'000'000};
  for (auto* row : {
           RegisterBenchmark("version", timeCommand, "--version", 0),
           RegisterBenchmark("list", timeFile, folder / "list", writeListItem)
               ->ArgsProduct({lengths}),
           RegisterBenchmark("decimal-list", timeFile, folder / "decimals", writeDecimalItem)
               ->Arg(30'000),
           RegisterBenchmark("table", timeFile, folder / "table", writeTableRow)
               ->ArgsProduct({lengths}),
           RegisterBenchmark("refuse-too-many", timeFile, folder / "list", writeListItem)
               ->Arg(10'000'001),
           RegisterBenchmark("refuse-endless", timeCommand, "/dev/zero", 1),
       }) {
    row->UseRealTime()->Unit(benchmark::kMillisecond);
  }
}

}  // namespace
}  // namespace trading::bench

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  return plumbing::inTemporaryFolder([](const std::filesystem::path& folder) {
    trading::bench::addRows(folder);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
  });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
