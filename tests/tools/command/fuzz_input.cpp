// A libFuzzer target for the reader. The first byte picks the options; the rest is the input.
#include <cstdint>
#include <cstdlib>

#include "input/input.hpp"
#include "input/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace trading::cli;
  if (size == 0) return 0;
  const char* columns[] = {"", "1", "2", "a"};
  const Order orders[] = {Order::byDate, Order::oldestFirst, Order::unsorted, Order::newestFirst};
  const InputOptions options{.column = {columns[data[0] & 3]},
                             .decimalMark = "\0\0.,"[data[0] >> 2 & 3],
                             .order = orders[(data[0] >> 4 & 1) + (data[0] >> 6 & 2)],
                             .wantDates = (data[0] & 32) != 0,
                             .strict = (data[0] & 64) != 0};
  std::string bytes(data + 1, data + size);
  try {
    const ParsedPrices series = readSeries(bytes, options);
    const bool datesMatch = series.dates.size() == (options.wantDates ? series.prices.size() : 0);
    if (!datesMatch || series.decimals < 0 || (options.strict && series.decimals > 0)) std::abort();
    for (const std::string& note : series.notes) {
      if (printable(note) != note) std::abort();
    }
  } catch (const BadInput& error) {
    if (printable(error.what()) != error.what()) std::abort();
    if (!std::string_view(error.what()).starts_with("line ")) std::abort();
  }
  return 0;
}
