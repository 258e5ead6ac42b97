// What the library is measured against. A baseline is the usual way to do a job. A floor does only
// the part that no solution can avoid, so it has no result to check.
#include <algorithm>
#include <charconv>
#include <cstring>

#include "bench/native_loops.hpp"
#include "bench/row.hpp"

namespace trading::bench {
namespace {

std::string_view toCharsReport(std::span<const Trade> trades, std::span<char> out) {
  char* end = out.data();
  const auto write = [&](const auto& words, int number) {
    std::memcpy(end, words, sizeof words - 1);
    end += sizeof words - 1;
    end = std::to_chars(end, end + 10, static_cast<unsigned>(number)).ptr;
  };
  int total = 0;
  for (const auto [buyDay, buyPrice, sellDay, sellPrice] : trades) {
    write("BUY ", buyDay);
    write(" ", buyPrice);
    write(" SELL ", sellDay);
    write(" ", sellPrice);
    write(" PROFIT ", sellPrice - buyPrice);
    *end++ = '\n';
    total += sellPrice - buyPrice;
  }
  write("TOTAL PROFIT ", total);
  *end++ = '\n';
  return {out.data(), end};
}

void oneLineSum(benchmark::State& state, Series series) {
  timeFunction(state, std::move(series),
               [](Prices prices) { return oneLineTotal(prices.data(), prices.size()); });
}

void scanAndToChars(benchmark::State& state, Series series) {
  timeText(state, std::move(series), solverNamed("run-scanner"), toCharsReport);
}

void interviewAnswer(benchmark::State& state, Series series) {
  timeFunction(state, std::move(series), interviewReport);
}

std::size_t average(const Series& series, std::size_t (Expected::*amount)() const) {
  std::size_t sum = 0;
  for (const Expected& expected : series.expected()) sum += (expected.*amount)();
  return sum / series.expected().size();
}

void timeFloor(benchmark::State& state, Series& series, const auto& work) {
  // This warms the caches, as the check does for the floor's rivals.
  for (std::size_t list = 0; list < series.expected().size(); ++list) work(series.next());
  timeUnchecked(state, series, work);
}

void readPrices(benchmark::State& state, Series series) {
  timeFloor(state, series, [](Prices prices) { return readOnce(prices.data(), prices.size()); });
}

void readAndFill(benchmark::State& state, Series& series, std::size_t bytes) {
  std::vector<char> buffer(bytes);
  timeFloor(state, series, [&](Prices prices) {
    std::fill(buffer.begin(), buffer.end(), char{1});
    benchmark::DoNotOptimize(buffer);
    return readOnce(prices.data(), prices.size());
  });
}

void readAndFillTrades(benchmark::State& state, Series series) {
  readAndFill(state, series, average(series, &Expected::tradeCount) * sizeof(Trade));
}

void readAndFillText(benchmark::State& state, Series series) {
  readAndFill(state, series, average(series, &Expected::textSize));
}

void allocateLines(benchmark::State& state, Series series) {
  constexpr std::size_t typicalLength = 42;
  const std::size_t count = average(series, &Expected::tradeCount) + 1;
  timeFloor(state, series, [&](Prices) {
    std::vector<std::string> lines;
    lines.reserve(count);
    while (lines.size() < count) lines.emplace_back(typicalLength, ' ');
    return lines;
  });
}

const bool baselinesAreRegistered = [] {
  for (const Input& input : inputs()) {
    if (input.days > kataDays) continue;  // their totals are of type int
    registerRow("total", input, "one-line-sum", oneLineSum, "baseline");
    registerRow("text", input, "run-scanner+to_chars", scanAndToChars, "baseline");
    registerRow("lines", input, "interview-answer", interviewAnswer, "baseline");
    if (input.name.ends_with("-days")) continue;  // a floor would skip most of a short series
    registerRow("total", input, "read", readPrices, "floor");
    registerRow("trades", input, "read+fill", readAndFillTrades, "floor");
    registerRow("text", input, "read+fill", readAndFillText, "floor");
    registerRow("lines", input, "allocate", allocateLines, "floor");
  }
  return true;
}();

}  // namespace
}  // namespace trading::bench
