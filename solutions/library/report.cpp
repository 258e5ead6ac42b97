// Numbers in the kata's range are copied from a table; the others go through std::to_chars.
#include <trading/report.hpp>

#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <limits>

#include "library/pieces.hpp"
#include "library/require_room.hpp"
#include "library/trade_lines.hpp"

namespace trading {
namespace {

// The longest lines, with their line ends. The last is a line of table numbers only: its final
// piece is stored whole.
constexpr std::size_t maxTradeLine =
    sizeof "BUY -2147483648 -2147483648 SELL -2147483648 -2147483648 PROFIT -9223372036854775808";
constexpr std::size_t maxTotalLine = sizeof "TOTAL PROFIT -9223372036854775808";
constexpr std::size_t maxTableLine =
    sizeof "BUY 32767 32767 SELL 32767 32767 PROFIT " - 1 + sizeof(Piece);

constexpr Numerals numerals;
constexpr Piece buyWord = word("BUY ");
constexpr Piece nextBuyWord = word("\nBUY ");
constexpr Piece sellWord = word("SELL ");
constexpr Piece profitWord = word("PROFIT ");
constexpr Piece totalWord = word("TOTAL ");

char* write(char* out, Profit number) {
  char* const end = std::to_chars(out, out + 20, number).ptr;  // 20 holds any 64-bit number
  *end = ' ';
  return end + 1;
}
using trading::write;

// Each writer below returns the end of its line, before the last space.
char* writeLine(char* out, auto... pieces) {
  ((out = write(out, pieces)), ...);
  return out - 1;
}

// Returns nullptr, having done nothing, if one of the numbers is not in the table.
inline char* writeTableTrade(char* out, Piece start, const Trade& trade, Profit& total) {
  // Loads and stores set the pace here, so each day comes in one load with its price.
  const auto [buy, sell] = std::bit_cast<std::array<std::uint64_t, 2>>(trade);
  const std::uint64_t profit = (sell >> 32) - (buy >> 32);
  constexpr std::uint64_t tableBits = (Numerals::count - 1) << 32 | (Numerals::count - 1);
  if (((buy | sell | profit) & ~tableBits) != 0) return nullptr;
  total += static_cast<Profit>(profit);
  return writeLine(out, start, numerals.of[buy & UINT32_MAX], numerals.of[buy >> 32],  //
                   sellWord, numerals.of[sell & UINT32_MAX], numerals.of[sell >> 32],  //
                   profitWord, numerals.of[profit]);
}

[[gnu::noinline]] char* writeAnyTrade(char* out, Piece start, const Trade& trade) {
  return writeLine(out, start, trade.buyDay, trade.buyPrice,  //
                   sellWord, trade.sellDay, trade.sellPrice,  //
                   profitWord, trade.profit());
}

char* writeTotal(char* out, Profit total) { return writeLine(out, totalWord, profitWord, total); }

}  // namespace

std::vector<std::string> reportLines(std::span<const Trade> trades) {
  // Allocating all the strings and then writing into them is faster than taking turns.
  std::vector<std::string> lines;
  lines.reserve(trades.size() + 1);
  while (lines.size() <= trades.size()) lines.emplace_back(maxTableLine, ' ');

  Profit total = 0;
  auto line = lines.begin();
  for (const Trade& trade : trades) {
    const char* end = writeTableTrade(line->data(), buyWord, trade, total);
    if (end == nullptr) {
      line->resize(maxTradeLine);
      end = writeAnyTrade(line->data(), buyWord, trade);
      total += trade.profit();
    }
    line->erase(end - line->data());
    ++line;
  }
  line->erase(writeTotal(line->data(), total) - line->data());
  return lines;
}

std::size_t maxReportSize(std::size_t tradeCount) {
  constexpr std::size_t mostTrades =
      (std::numeric_limits<std::size_t>::max() - maxTotalLine) / maxTradeLine;
  requireRoom("a report", mostTrades, tradeCount);
  return tradeCount * maxTradeLine + maxTotalLine;
}

char* writeTradeLines(std::span<const Trade> trades, char* out, Profit& total) {
  Profit sum = 0;  // local, or each store of text could be changing it
  Piece start = buyWord;
  for (const Trade& trade : trades) {
    if (char* const written = writeTableTrade(out, start, trade, sum)) {
      out = written;
    } else {
      out = writeAnyTrade(out, start, trade);
      sum += trade.profit();
    }
    start = nextBuyWord;
  }
  if (!trades.empty()) *out++ = '\n';
  total += sum;
  return out;
}

std::string_view writeReport(std::span<const Trade> trades, std::span<char> out) {
  requireRoom("the buffer of text", out.size(), maxReportSize(trades.size()));
  Profit total = 0;
  char* end = writeTradeLines(trades, out.data(), total);
  end = writeTotal(end, total);
  *end++ = '\n';
  return {out.data(), end};
}

}  // namespace trading
