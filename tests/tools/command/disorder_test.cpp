// Dates that run neither forwards nor backwards are refused, unless the user says to sort them.
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

// The prices count up from 1 in the file's order.
std::string datedTable(const std::vector<std::string>& dates) {
  std::string text = "Date;Close\n";
  int price = 0;
  for (const std::string& date : dates) text += date + ";" + std::to_string(++price) + "\n";
  return text;
}

void breaksAt(const std::vector<std::string>& dates, std::size_t row) {
  const std::string start = "line " + std::to_string(row + 2) + ": \"" + dates[row] +
                            "\" breaks the order of the dates after \"" + dates[row - 1] + '"';
  asksForTheOrder(datedTable(dates), start.c_str());
  says(datedTable(dates), "say --sort if the dates are right");
}

TEST(Disorder, IsRefusedWithTheTwoDatesAtWhichItStarts) {
  breaksAt({"2023-12-28", "2023-12-29", "2023-01-02", "2024-01-03"}, 2);
  breaksAt({"2024-01-03", "2023-01-02", "2023-12-29", "2023-12-28"}, 2);
  breaksAt({"2024-01-02", "2024-01-02", "2024-01-04", "2024-01-03"}, 3);
  breaksAt({"2021", "2022", "2013", "2024", "2015", "2026"}, 2);
  breaksAt({"20240102", "20240104", "20240103"}, 2);
  breaksAt({"2024-01-02 9:30", "2024-01-02 11:30", "2024-01-02 3:30"}, 2);
  asksForTheOrder("Date,Time,Close\n20240102,11:00,7\n20240102,12:00,1\n20240102,1:00,5",
                  "line 4: \"1:00\" breaks the order of the dates after \"12:00\"");
}

TEST(Disorder, AtTheTopQuotesTheMistypedDate) {
  breaksAt({"2042-01-02", "2024-01-03", "2024-01-04", "2024-01-05"}, 1);
  breaksAt({"2014-01-05", "2024-01-04", "2024-01-03", "2024-01-02"}, 1);
}

// With the day first, these would break at February already.
TEST(Disorder, IsFoundUnderTheReadingThatHasLeastOfIt) {
  breaksAt({"1/11/2024", "1/12/2024", "2/1/2024", "2/2/2024", "2/5/2023", "2/6/2024"}, 4);
}

TEST(Sort, PutsTheRowsInTheOrderOfTheirDates) {
  settles(datedTable({"2024-01-02", "2024-01-04", "2024-01-03"}), "1 3 2", unsorted);
  settles(datedTable({"01/05/2024", "01/07/2024", "01/02/2024"}), "3 1 2", unsorted);
  settles(datedTable({"2024-01-02 9:30", "2024-01-02 11:30", "2024-01-02 3:30"}), "3 1 2",
          unsorted);
  settles("Jahr,Close\n2021,1\n2022,5\n2020,7", "7 1 5", unsorted);
  EXPECT_TRUE(notesOn(twoDays + "2024-01-03,5", unsorted).ends_with("sorted by date|"));
}

TEST(Sort, ReadsRowsThatNeedNone) {
  settles(twoDays, "7 1", unsorted);
  settles(datedTable({"2024-01-04", "2024-01-02"}), "2 1", unsorted);
  settles(datedTable({"2024-01-04"}), "1", unsorted);
  for (const char* empty : {"Date,Close\n", "Open,Close\n9,\n"}) settles(empty, "", unsorted);
}

TEST(Sort, FindsARepeatAnywhere) {
  settles(twoDays + "2024-01-02,7.0", "7 1", unsorted);
  refuses(twoDays + "2024-01-02,90", "line 4: \"2024-01-02\" repeats a date", unsorted);
}

TEST(Sort, IsRefusedWithoutDates) {
  for (const char* text :
       {"7,1,5", "[7, 1]", "7\n1", "Open,Close\n9,7\n8,1", "Day,Close\n2,7\n1,1", "Day,Close\n1,7",
        "Day,Close\nMon,7\nTue,1", "Day,Close\nMar 6,7\nMar 5,1", "Mes,Close\nabr,7\nene,1",
        "Year,Month,Close\n2024,2,7\n2024,1,1", "Date,Close\n45295,7\n45292,1"}) {
    says(text, "has no dates to be sorted by; leave out --sort", unsorted);
  }
}

TEST(Sort, IsRefusedWhereTheOrderDependsOnTheReading) {
  says(datedTable({"02/02/2024", "01/03/2024", "03/01/2024"}), "which part is the day", unsorted);
  says(datedTable({"12/30/68", "12/31/68", "01/13/69"}), "leave the century open", unsorted);
  says(datedTable({"2023.10", "2023.9", "2023.8"}), "is not understood", unsorted);
  says(datedTable({"2024-02-30", "2024-01-04", "2024-01-03"}), "cannot be read like", unsorted);
}

}  // namespace
}  // namespace trading::cli
