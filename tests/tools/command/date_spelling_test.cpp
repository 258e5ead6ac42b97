// Writes the dates of a series in random spellings, and checks that no order is wrong.
#include <algorithm>
#include <array>
#include <ctime>

#include "tests/support/generators.hpp"
#include "tests/support/property.hpp"
#include "tests/tools/command/reading.hpp"

namespace trading::checks::spelling {
namespace {

constexpr std::time_t hour = 3600;
// When New York's clocks went forward and back in 2024.
constexpr std::time_t summerStarts = 1'710'054'000;
constexpr std::time_t summerEnds = 1'730'613'600;

std::string oneOf(const std::vector<std::string>& choices) { return *rc::gen::elementOf(choices); }

void replaceFirst(std::string& text, std::string_view from, std::string_view to) {
  if (const std::size_t at = text.find(from); at != std::string::npos)
    text.replace(at, from.size(), to);
}

// A format for strftime, in which MONAT stands for a month's name that the reader does not know.
std::string drawFormat() {
  const std::string date = oneOf({"%Y-%m-%d", "%d-%b-%Y", "%b %d, %Y", "%b %d %Y", "%d %B %Y",
                                  "%a, %d %b %Y", "%A %B %d %Y", "MONAT %d %Y"});
  const std::string time = oneOf({"%H:%M", "%H:%M:%S", "%I:%M %p"}) +
                           oneOf({"", " %Z", "%z", " Uhr", " %a", " %A %Z", " %Z %a"});
  const std::string gap = oneOf({" ", ", ", " - "});
  return oneOf({date + gap + time, time + gap + date});
}

// With no zone in the format, the clocks never change.
std::string spell(std::time_t moment, std::string format) {
  constexpr std::array months{"Jaen", "Feber", "Maerz", "Avr", "Mai", "Juin",
                              "Juil", "Aout",  "Set",   "Okt", "Noe", "Dez"};
  const bool hasZone =
      format.find("%Z") != std::string::npos || format.find("%z") != std::string::npos;
  const bool isSummer = hasZone && moment >= summerStarts && moment < summerEnds;
  const std::time_t onTheClock = moment - (isSummer ? 4 : 5) * hour;
  const std::tm parts = *std::gmtime(&onTheClock);
  replaceFirst(format, "%Z", isSummer ? "EDT" : "EST");
  replaceFirst(format, "%z", isSummer ? "-0400" : "-0500");
  replaceFirst(format, "MONAT", months.at(parts.tm_mon));
  char text[80];
  return {text, std::strftime(text, sizeof text, format.c_str(), &parts)};
}

struct Table {
  std::string text = "Date;Close\n";
  std::string prices;  // oldest first
};

Table drawTable(const std::string& format, std::time_t step) {
  const auto rowCount = *between(3, 8);
  const std::time_t start =
      *rc::gen::element(summerStarts, summerEnds) - *between(0, rowCount) * step;
  Table table;
  std::vector<std::string> rows;
  for (int row = 0; row < rowCount; ++row) {
    const std::string price = std::to_string(10 + row);
    rows.push_back(spell(start + row * step, format) + ";" + price + "\n");
    table.prices += (row == 0 ? "" : " ") + price;
  }
  if (*between(0, 1) == 1) std::ranges::reverse(rows);
  for (const std::string& row : rows) table.text += row;
  return table;
}

TEST(DateSpellings, TheOrderIsRightOrRefused) {
  expectAlways([] {
    const std::string format = drawFormat();
    const std::time_t step = *rc::gen::element(hour / 3, hour, 4 * hour, 24 * hour, 430 * hour);
    const Table table = drawTable(format, step);
    RC_LOG(table.text);
    const std::string found = cli::outcome(table.text, {});
    if (found == table.prices) return;

    // Only these are in doubt: an unknown month, and the hour that the clocks show twice.
    const bool namesZones = format.find("%Z") != std::string::npos;
    RC_ASSERT(format.find("MONAT") != std::string::npos || (namesZones && step <= hour));
    RC_ASSERT(found.find("--newest-first") != std::string::npos);
  });
}

}  // namespace
}  // namespace trading::checks::spelling
