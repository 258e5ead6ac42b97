// Writes random series as random programs would save them, and reads them back.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>

#include "input/input.hpp"
#include "tests/support/generators.hpp"
#include "tests/support/property.hpp"

namespace trading::checks {
namespace {

using Texts = std::vector<std::string>;

std::string oneOf(const Texts& choices) { return *rc::gen::elementOf(choices); }
bool coin() { return *between(0, 1) == 1; }

// In cents. The first has two decimals that matter, which fixes the scale and the decimal mark.
Series drawCents() {
  Series cents = *shortSeries({-500'000, 200'000'000});
  cents.insert(cents.begin(), {static_cast<Price>(*between(0, 99'999) * 10 + 1), 100});
  return cents;
}

struct NumberStyle {
  std::string mark;
  std::string grouping;
  std::string currency = oneOf({"", "", "$", "€"});

  std::string operator()(Price cents) const {
    std::string whole = std::to_string(std::abs(cents) / 100);
    for (auto at = std::ssize(whole) - 3; at > 0; at -= 3) whole.insert(at, grouping);
    return (cents < 0 ? "-" : "") + currency + whole + mark +
           std::to_string(100 + std::abs(cents) % 100).substr(1);
  }
};

std::string dateText(const std::string& format, Profit day) {
  const std::time_t moment = day * 86'400;
  char text[64];
  return {text, std::strftime(text, sizeof text, format.c_str(), std::gmtime(&moment))};
}

std::string save(const Texts& lines) {
  const std::string lineEnd = oneOf({"\n", "\r\n", "\r"});
  std::string text = coin() ? "" : "# saved 2024-03-05" + lineEnd;
  for (const std::string& line : lines) text += line + lineEnd;
  if (coin()) text.resize(text.size() - lineEnd.size());

  const std::string bom = oneOf({"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"});
  if (bom.size() != 2) return bom + text;
  std::string wide = bom;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool euro = text.compare(at, 3, "€") == 0;  // the only character here beyond ASCII
    std::string unit = euro ? "\xAC\x20" : std::string{text[at], '\0'};
    if (bom[0] == '\xFE') std::swap(unit[0], unit[1]);
    wide += unit;
    if (euro) at += 2;
  }
  return wide;
}

Texts tableOf(const Series& cents) {
  const std::string separator = oneOf({",", ", ", ";", "\t"});
  const NumberStyle number =
      coin() ? NumberStyle{".", oneOf({"", ",", "'"})} : NumberStyle{",", oneOf({"", "."})};
  const std::string format =
      oneOf({"%Y-%m-%d", "%Y/%m/%d 16:00", "%d.%m.%Y", "%m/%d/%Y", "%b %d, %Y", "%d-%b-%Y",
             "%A %d %B %Y", "%Y%m%d", "%Y-%m-%dT%H:%M:%SZ"});
  const bool quoteAll = coin();
  std::vector<int> order{0, 1, 2, 3};
  for (Profit turns = *between(0, 23); turns > 0; --turns) std::ranges::next_permutation(order);
  const auto row = [&](const Texts& cells) {
    std::string line;
    for (const int column : order) {
      const std::string& cell = cells[column];
      line += quoteAll || cell.find(separator[0]) != std::string::npos ? '"' + cell + '"' : cell;
      if (column != order.back()) line += separator;
    }
    return line;
  };

  Texts lines;
  // From a 13th, which settles whether the day or the month comes first.
  const auto first = std::chrono::year(static_cast<int>(*between(1970, 2030))) /
                     static_cast<int>(*between(1, 12)) / 13;
  Profit day = std::chrono::sys_days(first).time_since_epoch().count() - 1;
  const std::string missing = oneOf({"", "null", "#N/A", "."});
  for (const Price price : cents) {
    lines.push_back(row({dateText(format, ++day), number(price), "ACME", number(price / 2)}));
    if (price % 7 == 0) lines.push_back(row({dateText(format, ++day), missing, "ACME", missing}));
    if (price % 11 == 0) lines.push_back(row({"", "", "", ""}));
  }
  if (coin()) std::ranges::reverse(lines);
  lines.insert(lines.begin(), row({oneOf({"Date", "timestamp", "Day"}),
                                   oneOf({"Close", "CLOSE", "Adj Close", "last", "Close/Last"}),
                                   "Symbol", "Low"}));
  if (coin())
    lines.insert(lines.begin(),
                 {oneOf({"Acme, Inc.", "Prices for 2024", row({"Acme", "", "", ""})}), ""});
  return lines;
}

Texts listOf(const Series& cents) {
  const NumberStyle number{".", ""};
  const std::string brackets = oneOf({"", "[]", "{}"});
  const std::string gap = oneOf({",", ", ", " ", ";", "\t"});
  const bool wraps = !brackets.empty() && coin();
  Texts lines{(brackets.empty() ? "" : oneOf({"", "prices = "})) + brackets.substr(0, 1)};
  for (const Price price : cents) {
    if (wraps && lines.back().size() > 40) lines.emplace_back();
    lines.back() += number(price) + gap;
  }
  if (!brackets.empty()) lines.back() += brackets[1];
  return lines;
}

Texts columnOf(const Series& cents) {
  const bool header = coin();
  const NumberStyle number =
      header && coin() ? NumberStyle{",", "."} : NumberStyle{".", header ? "," : ""};
  Texts lines(header ? 1 : 0, "Price");
  for (const Price price : cents) lines.push_back(number(price));
  return lines;
}

void expectReadBack(Texts (*write)(const Series&)) {
  const Series cents = drawCents();
  std::string text = save(write(cents));
  RC_LOG(text);
  const cli::ParsedPrices series = cli::readSeries(text, {.missing = {"none"}});  // 0 is a price
  RC_ASSERT(series.prices == cents);
  RC_ASSERT(series.decimals == 2);
}

TEST(Dialects, ATableReadsBack) {
  checks::expectAlways([] { expectReadBack(tableOf); });
}

TEST(Dialects, AListReadsBack) {
  checks::expectAlways([] { expectReadBack(listOf); });
}

TEST(Dialects, AColumnReadsBack) {
  checks::expectAlways([] { expectReadBack(columnOf); });
}

}  // namespace
}  // namespace trading::checks
