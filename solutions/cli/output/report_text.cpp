#include <cstdlib>
#include <memory>

#include <trading/report.hpp>

#include "cli/files.hpp"
#include "cli/input/text.hpp"
#include "cli/output/output.hpp"

namespace trading::cli {

std::string amountText(const Series& series, Profit amount) {
  std::string text = std::to_string(std::abs(amount));
  if (const std::size_t decimals = series.decimals; decimals > 0) {
    if (text.size() <= decimals) text.insert(0, decimals + 1 - text.size(), '0');
    text.insert(text.size() - decimals, 1, '.');
  }
  return amount < 0 ? '-' + text : text;
}

std::string dayText(const Series& series, Day day) {
  return series.dates.empty() ? std::to_string(day) : printable(series.dates[day]);
}

void printTotal(const Series& series, Profit total) {
  print("TOTAL PROFIT " + amountText(series, total) + "\n");
}

void printReport(const Series& series, Trades trades) {
  if (series.decimals == 0 && series.dates.empty()) {  // all that the library knows how to write
    const std::size_t size = maxReportSize(trades.size());
    const auto buffer = std::make_unique_for_overwrite<char[]>(size);
    print(writeReport(trades, {buffer.get(), size}));
    return;
  }
  Profit total = 0;
  for (const Trade& trade : trades) {
    print("BUY " + dayText(series, trade.buyDay) + " " + amountText(series, trade.buyPrice) +
          " SELL " + dayText(series, trade.sellDay) + " " + amountText(series, trade.sellPrice) +
          " PROFIT " + amountText(series, trade.profit()) + "\n");
    total += trade.profit();
  }
  printTotal(series, total);
}

}  // namespace trading::cli
