// The manual's table of refusals must quote words that the refusals have.
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

// The words in backticks in the first column of that table.
std::set<std::string> wordsInTheManual() {
  std::ifstream page(COMMAND_PAGE);
  std::string line;
  while (std::getline(page, line) && !line.starts_with("| the refusal says")) continue;
  std::set<std::string> quoted;
  while (std::getline(page, line) && line.starts_with('|')) {
    std::istringstream cell(line.substr(0, line.find(" | ")));
    for (std::string words; std::getline(cell, words, '`') && std::getline(cell, words, '`');)
      quoted.insert(words);
  }
  return quoted;
}

// The words that the manual quotes, and an input whose refusal has them.
const std::multimap<std::string, std::string> refusedInputs{
    {"choose with --column", "A,B\n7,1"},
    {"is not understood as a date or a counter", "Mes,Close\nabr,1\nene,7"},
    {"is not understood as a date or a counter", "Date,Close\n10224,1\n310124,7"},
    {"may count backwards", "Days ago,Close\n0,1\n7,7"},
    {"which part is the day", "Date,Close\n01/02/2024,7\n02/01/2024,1"},
    {"leave the century open", "Date,Close\n6/30/65,1\n6/30/70,7"},
    {"breaks the order of the dates", twoDays + "2024-01-03,5"},
    {"time zones are not read", "Time,Close\n2024-11-03 01:10 EST,9\n2024-11-03 01:30 EDT,7"},
    {"does not count on", "Day,Close\n2,1\n1,7"},
    {"does not count down", "Year,Month,Close\n2021,1,1\n2021,2,5\n2020,12,7"},
    {"as several securities would", twoDays + "2024-01-04,90"},
    {"as several securities would", "Day,id,Close\n1,1,7\n1,2,90"},
    {"as several securities would", "id,Day,Close\n1,Thu,7\n1,Fri,1\n2,Mon,90"},
    {"is another security", "Coin,Close\nSOL,7\nETH,90"},
    {"cannot be read like the others", twoDays + "2024-02-30,5"},
    {"has no date", twoDays + ",8\n2024-01-05,1"},
    {"has no date", "Date,Close\nToday,9\n2024-01-04,1\n2024-01-02,7"},
    {"looks like a totals row", twoDays + "Summe,8"},
    {"may lack a separator", "Day,Close\n1,7\n2.1\n"},
    {"may be a header", "0\n7.5\n1.5"},
    {"looks cut off", twoDays + "2024-0"},
    {"may have spilled into the next column", twoDays + "2024-01-05,1,207.50"},
    {"is not a number", twoDays + "2024-01-05,ND"},
    {"may mark a day without trading", twoDays + "2024-01-05,-999"},
    {"may have decimals or thousands", "Close\n1,200\n1,300"},
    {"may be one number or", "1,5 2,5"},
    {"may be one number or", "3,5\n4,25"}};

std::set<std::string> wordsOfTheManualIn(const std::string& refusal) {
  std::set<std::string> found = wordsInTheManual();
  std::erase_if(found,
                [&](const std::string& words) { return refusal.find(words) == refusal.npos; });
  return found;
}

TEST(Manual, QuotesOnlyWordsThatSomeRefusalHas) {
  std::set<std::string> tried;
  for (const auto& [words, text] : refusedInputs) tried.insert(words);
  EXPECT_EQ(wordsInTheManual(), tried);
}

TEST(Manual, LeadsEachRefusalToItsOwnAdviceAlone) {
  for (const auto& [words, text] : refusedInputs)
    EXPECT_EQ(wordsOfTheManualIn(outcome(text, {})), std::set{words}) << outcome(text, {});
  EXPECT_EQ(wordsOfTheManualIn(outcome("7 1", withDates)), std::set<std::string>{});
}

}  // namespace
}  // namespace trading::cli
