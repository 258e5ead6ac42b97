#include <charconv>
#include <cstdlib>

#include <trading/report.hpp>

#include "files.hpp"
#include "input/text.hpp"
#include "library/trade_lines.hpp"
#include "output/output.hpp"

namespace trading::cli {
namespace {

void appendAmount(std::string& text, Profit amount, std::size_t decimals) {
  char digits[20];
  const std::size_t size = std::to_chars(digits, std::end(digits), std::abs(amount)).ptr - digits;
  if (amount < 0) text += '-';
  if (size <= decimals) text.append(decimals + 1 - size, '0');
  text.append(digits, size);
  if (decimals > 0) text.insert(text.size() - decimals, 1, '.');
}

void appendDay(std::string& text, const ParsedPrices& series, Day day) {
  if (series.dates.empty()) {
    appendAmount(text, day, 0);
  } else {
    text += printable(series.dates[day]);
  }
}

// With the library's writer, a batch at a time: fresh memory for it all costs more than the
// writing.
void printWholeNumberTrades(Trades trades) {
  constexpr std::size_t batchSize = 500;
  std::string buffer(maxReportSize(batchSize), '\0');
  Profit sum = 0;
  for (std::size_t first = 0; first < trades.size(); first += batchSize) {
    const Trades batch = trades.subspan(first, std::min(batchSize, trades.size() - first));
    print({buffer.data(), writeTradeLines(batch, buffer.data(), sum)});
  }
}

}  // namespace

std::string amountText(const ParsedPrices& series, Profit amount) {
  std::string text;
  appendAmount(text, amount, series.decimals);
  return text;
}

std::string dayText(const ParsedPrices& series, Day day) {
  std::string text;
  appendDay(text, series, day);
  return text;
}

void printTotal(const ParsedPrices& series, Profit total) {
  print("TOTAL PROFIT " + amountText(series, total) + "\n");
}

void printTrades(const ParsedPrices& series, Trades trades) {
  if (series.decimals == 0 && series.dates.empty()) return printWholeNumberTrades(trades);
  std::string text;
  for (const Trade& trade : trades) {
    appendDay(text += "BUY ", series, trade.buyDay);
    appendAmount(text += ' ', trade.buyPrice, series.decimals);
    appendDay(text += " SELL ", series, trade.sellDay);
    appendAmount(text += ' ', trade.sellPrice, series.decimals);
    appendAmount(text += " PROFIT ", trade.profit(), series.decimals);
    text += '\n';
    if (text.size() < 1 << 16) continue;
    print(text);
    text.clear();
  }
  print(text);
}

}  // namespace trading::cli
