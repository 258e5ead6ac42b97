#include "bench/series.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <tuple>

namespace trading::bench {

static std::size_t batchSizeFor(std::size_t days) {
  return std::max<std::size_t>(1, kataDays / std::max<std::size_t>(1, days));
}

// The stride is an odd multiple of 16 bytes, so any four lists in a row have the four places in a
// cache line that malloc could give. Where the first one lands then makes no difference.
Series::Series(const std::vector<std::vector<Price>>& lists)
    : days_(lists[0].size()),
      batchSize_(static_cast<std::int64_t>(batchSizeFor(days_))),
      stride_((days_ + 3) / 8 * 8 + 4),
      expected_(std::make_shared<std::vector<Expected>>(lists.begin(), lists.end())) {
  for (const std::vector<Price>& list : lists) {
    prices_.insert(prices_.end(), list.begin(), list.end());
    prices_.resize(prices_.size() + stride_ - days_);
  }
}

void Series::reportWrongResult(benchmark::State& state) {
  state.SkipWithError("wrong result");
  // Google Benchmark reports the error and goes on, but would then exit with status 0.
  std::atexit([] {
    std::fflush(nullptr);
    std::_Exit(1);
  });
}

std::size_t usualDays() {
  const char* const text = std::getenv("TRADING_BENCH_DAYS");
  if (text == nullptr) return kataDays;
  char* end = nullptr;
  const long days = std::strtol(text, &end, 10);
  if (*end == '\0' && days >= 2 && days <= 10'000'000) return days;
  std::fprintf(stderr, "TRADING_BENCH_DAYS is \"%s\", not a number from 2 to 10000000\n", text);
  std::exit(2);
}

Series seriesOf(const std::string& shape, std::size_t days) {
  return seriesOf(shape, days, listsInTurn * batchSizeFor(days));
}

// Making the lists takes longer than a short benchmark does, so they are kept. Each caller gets a
// copy, which takes the place in memory of the last one, and so rivals read the same addresses.
Series seriesOf(const std::string& shape, std::size_t days, std::size_t listCount) {
  static std::map<std::tuple<std::string, std::size_t, std::size_t>, Series> made;
  const std::tuple key(shape, days, listCount);
  if (!made.contains(key)) {
    std::vector<std::vector<Price>> lists(listCount);
    for (unsigned seed = 0; seed < listCount; ++seed) lists[seed] = makeSeries(shape, days, seed);
    made.emplace(key, lists);
  }
  return made.at(key);
}

bool areExtrasWanted() {
  const char* const setting = std::getenv("TRADING_BENCH_EXTRAS");
  return setting == nullptr || setting != std::string_view("0");
}

std::vector<Input> inputs() {
  std::vector<Input> all;
  for (const std::string& shape : shapeNames()) {
    all.push_back({shape, usualDays(), [=] { return seriesOf(shape); }});
  }
  for (const std::size_t days : {6, 30, 100, 300, 3'000}) {
    if ((days == 6 || days == 100) && !areExtrasWanted()) continue;
    const auto series = [=] { return seriesOf("uniform", days); };
    all.push_back({std::to_string(days) + "-days", days, series});
  }
  return all;
}

}  // namespace trading::bench
