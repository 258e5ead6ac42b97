#include <charconv>
#include <cstdlib>
#include <memory>

#include <trading/report.hpp>

#include "files.hpp"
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

void appendDay(std::string& text, const Series& series, Day day) {
  series.dates.empty() ? appendAmount(text, day, 0) : void(text += printable(series.dates[day]));
}

}  // namespace

std::string amountText(const Series& series, Profit amount) {
  std::string text;
  appendAmount(text, amount, series.decimals);
  return text;
}

std::string dayText(const Series& series, Day day) {
  std::string text;
  appendDay(text, series, day);
  return text;
}

void printTotal(const Series& series, Profit total) {
  print("TOTAL PROFIT " + amountText(series, total) + "\n");
}

void printReport(const Series& series, Trades trades, Profit total) {
  // The library's writer is the faster, but knows only whole numbers and needs room for all at
  // once.
  if (series.decimals == 0 && series.dates.empty() && trades.size() <= 200'000) {
    const std::size_t room = maxReportSize(trades.size());
    return print(writeReport(trades, {std::make_unique_for_overwrite<char[]>(room).get(), room}));
  }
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
  printTotal(series, total);
}

}  // namespace trading::cli
