// A row with a mistyped separator or price is refused. It never vanishes.
#include <algorithm>

#include "tests/support/generators.hpp"
#include "tests/support/property.hpp"
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

// The row is refused with its line, whether the labels or an option give the order.
void refusesTheRow(const std::string& above, const std::string& row, const std::string& below) {
  const auto line = 1 + std::ranges::count(above, '\n');
  const std::string start =
      "line " + std::to_string(line) + ": \"" + row + "\" may lack a separator";
  for (const InputOptions& options : {InputOptions{}, fileOrder, newestFirst})
    refuses(above + row + "\n" + below, start.c_str(), options);
}

// As the first row, in the middle and as the last.
void refusesAnywhere(const std::string& header, const std::string& early, const std::string& late,
                     const std::string& row) {
  refusesTheRow(header + "\n", row, early + "\n" + late + "\n");
  refusesTheRow(header + "\n" + early + "\n", row, late + "\n");
  refusesTheRow(header + "\n" + early + "\n" + late + "\n", row, "");
}

TEST(Slip, AfterAnyKindOfLabelIsRefused) {
  for (const char* row : {"Tue 3", "Tues: $3", "Tue3", "Tue – 3 €", "tue - 3"})
    refusesAnywhere("Day,Price", "Mon,7", "Wed,5", row);
  for (const char* row : {"2.1", "2 1", "21"}) refusesAnywhere("Day,Price", "1,7", "3,5", row);
  for (const char* row : {"day 2.1", "Day 21"})
    refusesAnywhere("Day,Price", "Day 1,7", "Day 3,5", row);
  for (const char* row : {"2024-01-12:1", "2024-01-121", "2024-01-12.1"})
    refusesAnywhere("Date,Price", "2024-01-11,7", "2024-01-13,5", row);
  for (const char* row : {"Jan 39", "Feb 17"})
    refusesAnywhere("Date,Price", "Jan 11,7", "Jan 12,5", row);
  refusesAnywhere("Date,Price", "1/11/24,7", "1/13/24,5", "1/12/2417");
  refusesAnywhere("Year,Price", "2021,7", "2023,5", "20221");
  refusesAnywhere("Month,Price", "Jan.,7", "Mar.,5", "February 1");
  refusesAnywhere("Dia,Price", "lun,7", "jue,5", "miércoles 1");
  refusesTheRow("", "Mon 1", "Tue,3\nWed,5\n");
}

TEST(Slip, InAWiderTableIsRefused) {
  for (const char* row : {"Tue 1,buy", "Tue 1,", "Tue 1 buy", "Tue;1;buy some more"})
    refusesAnywhere("Day,Price,Note", "Mon,7,wait", "Wed,5,sell", row);
  for (const char* row : {"Tue,9.1", "Tue,91", "Tue,9 1", "Tue 9,1", "Tue AB,1"})
    refusesAnywhere("Day,Open,Close", "Mon,8,7", "Wed,6,5", row);
  refusesAnywhere("Day,Open,Close", "Mon,1987,7", "Wed,1990,5", "Tue,2021");
  refusesAnywhere("Day,Open,Close,Note", "Mon,8,7,", "Wed,6,5,", "Tue,91,");
  refusesAnywhere("Date,Price,Note", "Jan 11,7,wait", "Jan 13,5,sell", "Jan 12,15;buy");
  refusesAnywhere("Tag,Open,Close", "Mo,8,7", "Mi,6,5", "Di,9;1");
  refusesAnywhere("Symbol,Date,Close", "AB,Mar 7,7", "AB,Mar 9,5", "AB Mar 8,1");
  refusesTheRow("Day,Price,Note\n", "Mon 7,buy", "Tue,1\nWed,5\n");
}

TEST(Slip, BeforeALastNumberIsRefused) {
  for (const char* row : {"Tue,743693", "Tue,74.3693", "Tue 74,3693", "Tue,74"})
    refusesAnywhere("Day,Price,Volume", "Mon,66,1172", "Wed,90,3087", row);
  for (const char* row : {"Tue,743693,buy", "Tue,743693,"})
    refusesAnywhere("Day,Price,Volume,Note", "Mon,66,1172,up", "Wed,90,3087,up", row);
  refusesAnywhere("Price,Day", "7,1", "5,3", "12");
}

TEST(Slip, AfterAPriceThatComesFirstIsRefused) {
  const std::string top = "Price,Date\n7,11 Jan 2024\n1,12 Jan 2024\n";
  for (const char* row : {"5.13 Jan 2024", "5.25:13 Jan 2024", "5 Jan 13 2024"})
    refusesTheRow(top, row, "");
  for (const char* note : {"Saved on 13 Jan 2024", "1 Prices as of 13 Jan 2024"})
    settles(top + note + "\n", "7 1");
  refuses("Price,Day\n7Mon\n1,Tue\n5,Wed\n", "line 2: \"7Mon\"");
  settles("Price,Day\n7,Mon\n1,Tue\n* Tue\n", "7 1");
}

TEST(Slip, ANumberAloneIsNoDayWithoutTrading) {
  refusesTheRow("Day,Price\nMon,7\n", "2024-01-12", "Wed,5\n");
  for (const char* row : {"9", "2024"})
    refusesTheRow("Date,Price\n2024-01-11,7\n", row, "2024-01-13,5\n");
  refuses("Day,Price\n1.7\n2.1\n", "line 2: \"1.7\" may lack a separator");
}

TEST(Slip, ItsRefusalSaysHowToWriteTheRow) {
  says("Day;Open;Close\n1;8;7\n2\n", "give it 3 fields with \";\" between them");
  says("Day\tPrice\n1\t7\n2\n", "give it 2 fields with a tab between them");
  settles("Day,Price\n1,7\n2,\n3,5\n", "7 5");
  settles("Day,Price,Volume\n1,7,90\n2,1,\n3,5,80\n", "7 1 5");
}

TEST(Slip, OfTheFirstOrLastPriceMakesNoHeaderAndNoFootnote) {
  for (const std::string header : {"Day,Price\n", "Day,Kurs\n", ""}) {
    says(header + "Mon,l\nTue,3\nWed,5\n", "\"l\" is not a number");
    says(header + "Mon,1\nTue,3\nWed,ten\n", "\"ten\" is not a number");
    says(header + "Day 1,O\nDay 2,l\nDay 3,5\nDay 4,6\n", "\"O\" is not a number");
  }
  refuses("Tag,Price\nMo,O5\nDi,3\nMi,5\n", "line 2: \"Mo,O5\"", fileOrder);
  refuses("Price,Day\nl,Mon\n3,Tue\n5,Wed\n", "line 2: \"l\" is not a number");
  refuses("Price,Day\n1,Mon\n3,Tue\nten,Wed\n", "line 4: \"ten\" is not a number");
}

TEST(Slip, IsNotWhatAHolidayAtEitherEndIs) {
  const std::string text = "Day,Price\nMon,shut\nTue,3\nWed,5\nThu,shut\nFri\n";
  EXPECT_EQ(notesOn(text, {.missing = {"shut"}}),
            "read column 2 \"Price\"; 3 rows skipped; in the file's order|");
}

TEST(Slip, IsNotWhatADayAloneIs) {
  for (const char* rows : {"2024-01-09,7\n2024-01-10\n2024-01-11,5", "Mon,7\nTue\nWed,5",
                           "20240109,7\n20240110\n20240111,5", "2021,7\n2022\n2023,5",
                           "9 May 2024,7\n10 September 2024\n11 September 2024,5"}) {
    settles("Date,Price\n"s + rows + "\n", "7 5");
  }
  settles("Symbol,Date,Close\nAB,2024-01-09,7\nAB,2024-01-10\nAB,2024-01-11,5\n", "7 5");
  settles("Date,Time,Close\n2024-01-09,9:00,7\n2024-01-10,9:00\n2024-01-11,9:00,5\n", "7 5");
  settles("Date,Symbol,Close\n2024-01-09,AB,7\n2024-01-10,AB\n2024-01-11,AB,5\n", "7 5");
  settles("Day,Price,Volume\n1,7,90\n2,\n3,5,80\n", "7 5");
  settles("Year,Month,Price,Note\n2023,11,7\n2023,12,\n2024,1,5\n", "7 5");
}

TEST(Slip, IsNotWhatAnEventIs) {
  const std::string header = "Date\tOpen\tClose\tVolume\n";
  const std::string late = "Jun 11, 2024\t4\t5\t1,200\n";
  const std::string early = "Jun 7, 2024\t2\t1\t900\n";
  for (const std::string event : {"0.24 Dividend\n", "10:1 Stock Splits\n"}) {
    settles(header + late + "Jun 11, 2024\t" + event + early, "1 5");
    settles(header + "Jun 12, 2024\t" + event + late + early + "Jun 6, 2024\t3\t1\t800\n" +
                "Jun 6, 2024\t" + event,
            "1 1 5");
  }
}

TEST(Slip, IsNotWhatASentenceIs) {
  for (const char* words : {"Page 1", "Profit: 4", "Monthly 12", "Wed is 3", "Source: 2024",
                            "Aug 2024 is provisional", "Jan-Mar 2024", "Day 1 = a Monday"}) {
    settles("Day,Price\nMon,7\nTue,1\n"s + words + "\n", "7 1");
    settles("Day,Price\n"s + words + "\nMon,7\nTue,1\n", "7 1");
    settles("Month,Price\nJan,7\nFeb,1\n"s + words + "\n", "7 1");
    settles("Day,Price\nDay 1,7\nDay 2,1\n"s + words + "\n", "7 1");
    settles("Note,Date,Price\nsplit,2024-01-02,7\nresults,2024-01-03,1\n"s + words + "\n", "7 1");
    settles("Symbol,Day,Price\nAB,1,7\nAB,2,1\n"s + words + "\n", "7 1");
  }
  for (const char* words : {"2015 = 100", "2023-2024", "2024-03-21 09:15 saved from the web"})
    settles(twoDays + words + "\n", "7 1");
  settles("Date,Open,Close\nScale,100\n2024-01-02,8,7\n2024-01-03,9,1\n", "7 1");
  settles("Month,Price\nJul,7\nAug,1\nAug 2024 provisional\n", "7 1");
  settles("March 2024,\nDate,Price\nMar 7,7\nMar 8,1\n", "7 1");
  settles("Mon 8 January\nDay,Price\nMon,7\nTue,1\n", "7 1");
  settles("Day,Price\n1,7\n2,1\n2 days of 1 stock\n", "7 1");
  settles("Day,Price\n1,7\n2,1\n2 дня\n", "7 1");
  settles("Day,Open,Close\n1,8,7\n2,9,1\n2 days, 1 stock\n", "7 1");
  settles("Day,Open,Close\nMon,8,7\nTue,9,1\nWed, no data\n", "7 1");
  settles("Note,Close\n-,7\n-,1\n* 2 days\n", "7 1");
  for (const char* words : {"Quelle;Börse", "Quelle;Börse;Wien"})
    settles("Tag;Kurs\nMo;7\nDi;1\n"s + words + "\n", "7 1", fileOrder);
  settles("Day,Price\nDay 1,7\nDay 2,1\nMon 8\nJan 8\nDay trades\n", "7 1");
  settles("Mon,8,January\nDay,Price\nMon,7\nTue,1\n", "7 1");
  settles("AB,Date,Close\nAB,2024-01-02,7\nAB,2024-01-03,1\n", "7 1");
}

TEST(Slip, IsNotWhatALineWithAllItsSeparatorsIs) {
  settles("Day,Price\n1,7\n2,1\n2023-2024,\n", "7 1");
  settles("Month,Price\nJul,7\nAug,1\nAug 24, provisional\n", "7 1");
  settles("2023-24,Price\n1,7\n2,1\n", "7 1");
}

TEST(Slip, IsNotWhatARowWithoutItsLastWordsIs) {
  settles("Day,Open,Close,Note\n1,8,7,wait\n2,9.5,1\n3,6,5\n", "7 1 5");
  settles("Kurs,Notiz\n7\n1.5,kaufen\n5.5,verkaufen\n", "70 15 55 e-1", fileOrder);
  settles("Tag,Kurs,Notiz\nMo,7\nDi,1,kaufen\nMi,5,verkaufen\n", "7 1 5", fileOrder);
  settles("Price,Day,Note\n7,1,wait\n15.5,2\n", "70 155 e-1");
}

// The property.

using Labels = std::vector<std::string>;
using TypedRows = std::vector<std::vector<std::string>>;

const std::vector<Labels> typedLabels{
    {"Day", "1", "2", "3", "4", "5", "6"},
    {"Nr", "0", "1", "2", "3", "4", "5"},
    {"Day", "Day 8", "Day 9", "Day 10", "Day 11", "Day 12", "Day 13"},
    {"Day", "Wed", "Thu", "Fri", "Mon", "Tue", "Wed"},
    {"Month", "October", "November", "December", "January", "February", "March"},
    {"Year", "2019", "2020", "2021", "2022", "2023", "2024"},
    {"Date", "Mar 11", "Mar 12", "Mar 13", "Mar 14", "Mar 15", "Mar 18"},
    {"Date", "2024-01-29", "2024-01-30", "2024-01-31", "2024-02-01", "2024-02-02", "2024-02-05"},
    {"Date", "13 Jan 2024", "14 Jan 2024", "15 Jan 2024", "16 Jan 2024", "17 Jan 2024",
     "18 Jan 2024"}};

// A header and a few days. Each has a label and a price, and perhaps an opening price, a volume
// or a remark.
TypedRows drawTypedRows() {
  const Labels labels = *rc::gen::elementOf(typedLabels);
  const std::string decimals = *rc::gen::element(""s, ".5"s, ".25"s);
  const auto drawPrice = [&] { return std::to_string(*checks::between(1, 120)) + decimals; };
  const std::string extra = *rc::gen::element(""s, "Open"s, "Volume"s, "Action"s);
  TypedRows rows;
  for (std::size_t row = 0, days = *checks::between(3, 6); row <= days; ++row) {
    std::vector<std::string>& cells = rows.emplace_back(1, labels[row]);
    if (extra == "Open") cells.push_back(row == 0 ? extra : drawPrice());
    cells.push_back(row == 0 ? "Price" : drawPrice());
    if (extra == "Volume")
      cells.push_back(row == 0 ? extra : std::to_string(*checks::between(1000, 9999)));
    if (extra == "Action") cells.push_back(row == 0 ? extra : *rc::gen::element("buy"s, "wait"s));
  }
  return rows;
}

std::string typedWith(const std::string& separator, const TypedRows& rows) {
  std::string text;
  for (const std::vector<std::string>& cells : rows) {
    for (const std::string& cell : cells)
      text += cell + (&cell == &cells.back() ? "\n" : separator);
  }
  return text;
}

TEST(Slip, OfOneSeparatorGivesTheCleanPricesOrARefusal) {
  checks::expectAlways([] {
    TypedRows rows = drawTypedRows();
    const std::string separator = *rc::gen::element(","s, ", "s, ";"s, "\t"s);
    const InputOptions options = *checks::between(0, 1) == 0 ? InputOptions{} : fileOrder;
    const std::string clean = outcome(typedWith(separator, rows), options);
    RC_ASSERT(!clean.starts_with("line"));

    const Labels slips{",", ";", "\t", " ", ".", ":", ": ", " - ", "/", ""};
    std::vector<std::string>& cells = rows[*checks::between(1, std::ssize(rows) - 1)];
    const auto next = cells.begin() + *checks::between(1, std::ssize(cells) - 1);
    *(next - 1) += *rc::gen::elementOf(slips) + *next;
    cells.erase(next);

    const std::string text = typedWith(separator, rows);
    const std::string found = outcome(text, options);
    RC_LOG(text + "gives " + found + ", and without the slip " + clean);
    RC_ASSERT(found == clean || found.starts_with("line"));
  });
}

}  // namespace
}  // namespace trading::cli
