#include "bench/series.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <tuple>

namespace trading::bench {

Series::Series(const std::vector<std::vector<Price>>& lists)
    : days_(lists[0].size()),
      expected_(std::make_shared<std::vector<Expected>>(lists.begin(), lists.end())) {
  for (const std::vector<Price>& list : lists) {
    prices_.insert(prices_.end(), list.begin(), list.end());
    prices_.resize(prices_.size() + gap);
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
  return seriesOf(shape, days, listsInTurn * std::max<std::size_t>(1, kataDays / days));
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

}  // namespace trading::bench
