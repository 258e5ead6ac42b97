// Numbers in the kata's range are copied from a table of ready-made digits; the others go through
// std::to_chars. See docs/performance.md for what that saves.
#include <trading/report.hpp>

#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <limits>
#include <utility>

#include "src/require_room.hpp"

namespace trading {
namespace {

constexpr std::size_t maxTradeLine =
    sizeof "BUY -2147483648 -2147483648 SELL -2147483648 -2147483648 PROFIT -4294967295";
constexpr std::size_t maxTableLine = sizeof "BUY 32767 32767 SELL 32767 32767 PROFIT " + 7;
constexpr std::size_t maxTotalLine = sizeof "TOTAL PROFIT -9223372036854775808";

// A word or a number with the space after it: up to seven characters, and their count in the top
// byte. One eight-byte store writes any of them.
enum class Piece : std::uint64_t {};
static_assert(std::endian::native == std::endian::little);

constexpr std::size_t lengthOf(Piece piece) { return static_cast<std::uint64_t>(piece) >> 56; }

constexpr Piece word(std::string_view text) {
  std::uint64_t bytes = 0;
  for (std::size_t i = 0; i < text.size(); ++i)
    bytes |= static_cast<std::uint64_t>(text[i]) << 8 * i;
  return Piece{bytes | std::uint64_t{text.size()} << 56};
}

constexpr Piece buyWord = word("BUY ");
constexpr Piece sellWord = word("SELL ");
constexpr Piece profitWord = word("PROFIT ");
constexpr Piece totalWord = word("TOTAL ");

// A power of two, so that one comparison tests several numbers ORed together.
constexpr std::uint64_t numeralCount = 1 << 15;

struct Numerals {
  Piece of[numeralCount]{};

  constexpr Numerals() {
    for (std::uint64_t number = 0; number < numeralCount; ++number) {
      std::uint64_t bytes = ' ';
      std::uint64_t length = 1;
      for (std::uint64_t rest = number; rest > 0 || length == 1; rest /= 10, ++length)
        bytes = bytes << 8 | ('0' + rest % 10);
      of[number] = Piece{bytes | length << 56};
    }
  }
};
constexpr Numerals numerals;

// Each writer returns the end of its text, and may leave up to seven stray bytes after it.

char* write(char* out, Piece piece) {
  std::memcpy(out, &piece, sizeof piece);
  return out + lengthOf(piece);
}

char* write(char* out, Profit number) {
  out = std::to_chars(out, out + 20, number).ptr;
  *out = ' ';
  return out + 1;
}

char* writeLine(char* out, auto... pieces) {
  ((out = write(out, pieces)), ...);
  out[-1] = '\n';  // in place of the last space
  return out;
}

bool inTable(const Trade& trade) {
  const Profit allBits =
      trade.buyDay | trade.buyPrice | trade.sellDay | trade.sellPrice | trade.profit();
  return static_cast<std::uint64_t>(allBits) < numeralCount;
}

inline char* writeTableTrade(char* out, const Trade& trade) {
  return writeLine(out, buyWord, numerals.of[trade.buyDay], numerals.of[trade.buyPrice], sellWord,
                   numerals.of[trade.sellDay], numerals.of[trade.sellPrice], profitWord,
                   numerals.of[trade.profit()]);
}

char* writeAnyTrade(char* out, const Trade& trade) {
  return writeLine(out, buyWord, trade.buyDay, trade.buyPrice, sellWord, trade.sellDay,
                   trade.sellPrice, profitWord, trade.profit());
}

char* writeTotal(char* out, Profit total) { return writeLine(out, totalWord, profitWord, total); }

// Cuts a string down to the line written into it, without the line end.
void keepLine(std::string& line, const char* end) { line.erase(end - 1 - line.data()); }

}  // namespace

std::vector<std::string> reportLines(std::span<const Trade> trades) {
  // Allocating first and writing afterwards is faster than taking turns.
  std::vector<std::string> lines;
  lines.reserve(trades.size() + 1);
  while (lines.size() <= trades.size()) lines.emplace_back(maxTableLine, ' ');

  Profit total = 0;
  std::string* line = lines.data();
  for (const Trade& trade : trades) {
    total += trade.profit();
    if (inTable(trade)) {
      keepLine(*line, writeTableTrade(line->data(), trade));
    } else {
      line->resize(maxTradeLine);
      keepLine(*line, writeAnyTrade(line->data(), trade));
    }
    ++line;
  }
  keepLine(*line, writeTotal(line->data(), total));
  return lines;
}

std::size_t maxReportSize(std::size_t tradeCount) {
  constexpr std::size_t mostTrades =
      (std::numeric_limits<std::size_t>::max() - maxTotalLine) / maxTradeLine;
  requireRoom("a report", mostTrades, tradeCount);
  return tradeCount * maxTradeLine + maxTotalLine;
}

std::string_view writeReport(std::span<const Trade> trades, std::span<char> out) {
  requireRoom("the buffer of text", out.size(), maxReportSize(trades.size()));
  char* end = out.data();
  Profit total = 0;
  for (const Trade& trade : trades) {
    total += trade.profit();
    end = inTable(trade) ? writeTableTrade(end, trade) : writeAnyTrade(end, trade);
  }
  return {out.data(), writeTotal(end, total)};
}

}  // namespace trading
