#include <algorithm>
#include <array>

#include "files.hpp"
#include "output/output.hpp"

namespace trading::cli {
namespace {

using TableRow = std::array<std::string, 5>;

std::string moveText(const ParsedPrices& series, Day day) {
  if (day + 1 == std::ssize(series.prices)) return "end";
  const Profit move = Profit{series.prices[day + 1]} - series.prices[day];
  return move == 0 ? "flat" : (move > 0 ? "+" : "") + amountText(series, move);
}

void forEachRow(const ParsedPrices& series, Trades trades, auto use) {
  use(TableRow{series.dates.empty() ? "day" : "date", "price", "move", "action", "profit"});
  Profit banked = 0;
  for (Day day = 0; day < std::ssize(series.prices); ++day) {
    const char* action = "wait";
    if (!trades.empty() && day >= trades[0].buyDay) {
      action = day == trades[0].buyDay ? "buy" : "hold";
      if (day == trades[0].sellDay) {
        action = "sell";
        banked += trades[0].profit();
        trades = trades.subspan(1);
      }
    }
    use(TableRow{dayText(series, day), amountText(series, series.prices[day]),
                 moveText(series, day), action, amountText(series, banked)});
  }
}

}  // namespace

void printExplanation(const ParsedPrices& series, Trades trades) {
  constexpr std::size_t widest = 64;  // one overlong date must not pad every row
  std::array<std::size_t, std::tuple_size_v<TableRow>> widths{};
  forEachRow(series, trades, [&](const TableRow& row) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::clamp(row[i].size(), widths[i], widest);
  });
  forEachRow(series, trades, [&](const TableRow& row) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line.append(widths[i] - std::min(widths[i], row[i].size()), ' ').append(row[i]);
      line.append(i + 1 < row.size() ? "  " : "\n");
    }
    print(line);
  });
  print("\n");
}

}  // namespace trading::cli
