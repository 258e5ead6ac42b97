#include "bench/baselines.hpp"

#include <charconv>
#include <cstring>

#include "bench/pool.hpp"

namespace trading::bench {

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

int readAndFillTrades(Prices prices, Pool& pool) {
  std::memset(static_cast<void*>(pool.tradeBuffer().data()), 1,
              pool.averageTradeCount() * sizeof(Trade));
  return readPrices(prices, pool);
}

int readAndFillText(Prices prices, Pool& pool) {
  std::memset(pool.textBuffer().data(), 1, pool.averageTextSize());
  return readPrices(prices, pool);
}

std::vector<std::string> allocateLines(Prices, Pool& pool) {
  const std::size_t count = pool.averageTradeCount() + 1;
  constexpr std::size_t typicalLength = 42;
  std::vector<std::string> lines;
  lines.reserve(count);
  while (lines.size() < count) lines.emplace_back(typicalLength, ' ');
  return lines;
}

}  // namespace trading::bench
