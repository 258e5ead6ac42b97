#include <cstdlib>

#include <trading/report.hpp>

#include "files.hpp"
#include "input/text.hpp"
#include "output/output.hpp"

namespace trading::cli {
namespace {

// With the library's writer, a batch at a time: fresh memory for it all costs more than the
// writing.
void printWholeNumberTrades(Trades trades) {
  constexpr std::size_t batchSize = 500;
  std::string buffer(maxReportSize(batchSize), '\0');
  for (std::size_t first = 0; first < trades.size(); first += batchSize) {
    const Trades batch = trades.subspan(first, std::min(batchSize, trades.size() - first));
    const std::string_view text = writeReport(batch, buffer);
    print(text.substr(0, text.rfind("TOTAL")));
  }
}

}  // namespace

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

void printTrades(const Series& series, Trades trades) {
  if (series.decimals == 0 && series.dates.empty()) return printWholeNumberTrades(trades);
  std::string line;
  for (const Trade& trade : trades) {
    line.assign("BUY ").append(dayText(series, trade.buyDay));
    line.append(" ").append(amountText(series, trade.buyPrice));
    line.append(" SELL ").append(dayText(series, trade.sellDay));
    line.append(" ").append(amountText(series, trade.sellPrice));
    line.append(" PROFIT ").append(amountText(series, trade.profit()));
    print(line += '\n');
  }
}

}  // namespace trading::cli
