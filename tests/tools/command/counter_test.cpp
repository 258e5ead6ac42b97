// Without dates, counters show the order of the rows: numbers, weekdays or months.
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

std::string labelled(const char* first, const char* second, const char* third) {
  return "When,Close\n"s + first + ",7\n" + second + ",1\n" + third + ",5\n";
}

TEST(Counter, ThatCountsUpIsReadTopToBottom) {
  for (const std::string& text :
       {labelled("1", "2", "5"), labelled("-1", "0", "1"), labelled("Day 9", "day 10", "Day 12"),
        labelled("D1", "D2", "D3"), labelled("day_1", "day_2", "day_3"), labelled("#1", "#2", "#3"),
        labelled("Día 1", "Día 2", "Día 3"), labelled("Mon", "Tues", "WEDNESDAY"),
        labelled("Thu", "Fri", "Mon"), labelled("Sat", "Sun", "Mon"), labelled("Fri", "Sat", "Mon"),
        labelled("Nov", "Dec", "Jan"), labelled("Aug.", "Sept.", "October")}) {
    settles(text, "7 1 5");
  }
}

TEST(Counter, ANameMustBeTheNextOne) {
  asksForTheOrder(labelled("Mon", "Wed", "Thu"), "line 3: \"Wed\" does not count on from \"Mon\"");
  asksForTheOrder(labelled("Wed", "Thu", "Mon"), "line 4: \"Mon\" does not count on");
  asksForTheOrder(labelled("Thu", "Fri", "Tue"), "line 4: \"Tue\" does not count on");
  asksForTheOrder(labelled("Jan", "Apr", "Jul"), "line 3: \"Apr\" does not count on");
  settles("Day,Close\nMon,7\nTue,\nWed,1", "7 1");
}

TEST(Counter, ItsLabelsMustBeAlike) {
  asksForTheOrder(labelled("Day 1", "Day 2", "Week 3"), "line 4: \"Week 3\" cannot be read like");
  asksForTheOrder(labelled("Jan", "Feb", "Wed"), "line 4: \"Wed\" cannot be read like");
  asksForTheOrder(labelled("1", "2", "3rd"), "line 4: \"3rd\" cannot be read like");
  asksForTheOrder(labelled("1", "", "3"), "line 3: \"1\" has no date");
  asksForTheOrder(labelled("Day 1", "Day 2", "Day 2"), "line 4: \"Day 2\" repeats");
}

TEST(Counter, WordsToTheRightOfThePriceAreRemarks) {
  settles("Day,Price,Action\n1,7,wait\n2,1,buy\n3,5,sell", "7 1 5");
  settles(",Price,Action\n0,7,wait\n1,1,buy\n2,5,sold 10", "7 1 5");
  settles("Price,Day,Action\n7,Mon,wait\n1,Tue,buy", "7 1");
  std::string text = "Day,Price,Action\n1,7,wait\n2,1,buy";
  EXPECT_EQ(readSeries(text, withDates).dates, (std::vector<std::string_view>{"1", "2"}));
}

TEST(Counter, OtherLabelsBesideItAreRefused) {
  asksForTheOrder("Price,Mes\n1,mayo\n7,abril", "line 2: \"mayo\"");
  asksForTheOrder(",Mes,Price\n0,mayo,1\n1,abril,7", "line 2: \"mayo\" is not understood");
  asksForTheOrder(",Price,Month\n0,1,mayo\n1,7,abril", "line 2: \"mayo\" is not understood");
  asksForTheOrder(",Price,Fecha\n0,1,3-ene\n1,7,2-ene", "line 2: \"3-ene\" is not understood");
  asksForTheOrder(",Price,When\n0,1,Tue\n1,7,Mon", "line 3: \"Mon\" does not count on");
  asksForTheOrder("Day,Price,Note\n1,7,\n2,1,buy at 1\n3,5,sell at 5",
                  "line 3: \"buy at 1\" is not");
  asksForTheOrder("Mes,Day,Price\nmayo,Mon,1\nabril,Tue,7", "line 2: \"mayo\" is not understood");
}

TEST(Counter, TheLongestUnitThatChangesDecides) {
  settles("Month,Day,Close\n1,30,7\n1,31,1\n2,1,5", "7 1 5");
  settles("Day,Monat,Close\n30,Jan,7\n31,Jan,1\n1,Feb,5", "7 1 5");
  settles("Week,Day,Close\n1,Thu,7\n1,Fri,1\n2,Tue,5", "7 1 5");
  asksForTheOrder("Week,Day,Close\n2,Thu,7\n2,Fri,1\n1,Mon,5", "line 4: \"1\" does not count on");
  settles("Weekday,Day,Close\nMon,1,7\nWed,3,1\nFri,5,5", "7 1 5");
  settles("Day,Shares,Close\n1,2000,7\n2,1990,1\n3,1950,5", "7 1 5");
  settles("Shares,Day,Close\n9,1,7\n9,2,1\n0,3,5", "7 1 5");
  settles("Menge,Tag,Close\n9,1,7\n9,2,1\n0,3,5", "7 1 5");
}

// The first counter repeats on the first two rows, where the second goes from `early` to `late`.
std::string twoCounters(const std::string& names, const char* early, const char* late) {
  return names + ",Close\n1," + early + ",7\n1," + late + ",1\n2," + early + ",5";
}

TEST(Counter, ThatRepeatsIsOrderedByASmallerUnitThatIsKnown) {
  for (const char* names : {"Year,Quarter", "Quarter,Month", "Month,Week", "Week,Day", "Day,Hour",
                            "Hour,Minute", "Minute,Second", "Year,Day"}) {
    settles(twoCounters(names, "1", "2"), "7 1 5");
  }
  settles(twoCounters("Year,Part", "Q1", "Q2"), "7 1 5");
  settles(twoCounters("Year,Part", "Jan", "Feb"), "7 1 5");
  settles(twoCounters("Week,Part", "Mon", "Tue"), "7 1 5");
  settles(twoCounters("Month,Part", "Day 1", "Day 2"), "7 1 5");
  settles("Hour,Day,Close\n9,Mon,7\n10,Mon,1\n9,Tue,5", "7 1 5");
  settles("Day,Lot,Hour,Close\n1,8,9,7\n1,3,10,1\n2,5,9,5", "7 1 5");
}

TEST(Counter, GetsItsUnitFromTheWordsOfItsName) {
  for (const char* names : {"Year,Qtr", "yr,mo", "FY,Mth", "Mnth,Weekday", "Week No.,Day",
                            "Wk #,Day of Week", "Fiscal Year,WeekNumber", "month_num,Trading Day",
                            "Day(no.),HR", "Year,Q", "Yr,Mon", "Hour,Min", "Minute,Sec"}) {
    settles(twoCounters(names, "1", "2"), "7 1 5");
  }
  settles("Wk,Day,Close\n1,Thu,7\n1,Fri,1\n2,Mon,5", "7 1 5");
  settles("FY,Month,Close\n23,Nov,7\n23,Dec,1\n24,Jan,5", "7 1 5");
  settles("yr,mo,value\n2024,1,5\n2023,12,1\n2023,11,7", "7 1 5");
  asksForTheOrder("Close,Wk\n1,3\n7,2", "line 3: \"2\" does not count on");
}

TEST(Counter, GetsNoUnitFromOtherWords) {
  for (const char* name :
       {"Year ago", "Day High", "FY24", "Day +/-", "Day%", "Min", "Q", "Mon", "No."})
    settles("Day,Close,"s + name + "\n1,7,9\n2,1,3\n3,5,4", "7 1 5");
  for (const char* names : {"Day,Sec", "Day,Min", "Hour,Sec", "Minute,Lot"})
    says(twoCounters(names, "1", "2"), "as several securities would");
  settles("Date,MO\n2024-01-02,7.5\n2024-01-03,1.5", "75 15 e-1");
}

TEST(Counter, OfAnUnknownUnitMayBeRenamed) {
  const char* const advice = "rename a column that counts time for its unit";
  says(twoCounters("Year,Period", "1", "2"), advice);
  says("Round,Day,Close\n1,Thu,7\n1,Fri,1\n2,Mon,5", advice);
  for (const std::string& text : {twoCounters("Year,Qtr", "1", "1"), labelled("1", "1", "2")})
    says(text, "keep the rows of one, or else");
}

TEST(Counter, ThatRepeatsIsOtherwiseTakenForSeveralSecurities) {
  for (const std::string& text :
       {twoCounters("Day,stock_id", "1", "2"), twoCounters("Year,Firm", "1", "2"),
        twoCounters("Day,Part", "S1", "S2"), twoCounters("Day,Part", "Mon", "Tue"),
        "stock_id,Day,Close\n1,1,7\n2,1,90\n1,2,5"s, "Day,stock_id,Close\n1,1,7\n1,2,90"s,
        "Tag,Nr,Close\n1,1,7\n2,1,90\n1,2,5"s, "Month,Nr,Close\nJan,1,7\nJan,2,90"s,
        "Day,Hour,stock_id,Close\n1,1,1,7\n1,1,2,90\n1,2,1,5"s}) {
    asksForTheOrder(text, "line 3:");
    says(text, "repeats with no smaller unit of time to order its rows, as several securities");
  }
}

TEST(Counter, OfNamesMayNotStartAgainUnderAnUnknownNumber) {
  for (const char* text :
       {"id,Day,Close\n1,Thu,7\n1,Fri,1\n2,Mon,90", "id,Day,Close\n2,Thu,7\n2,Fri,1\n1,Mon,90",
        "id,Month,Close\n1,Nov,7\n1,Dec,1\n2,Jan,90"}) {
    asksForTheOrder(text, "line 4:");
    says(text, "as several securities would");
  }
  settles("Menge,Month,Close\n9,Nov,7\n8,Dec,1\n2,Jan,5", "7 1 5");
  settles("Menge,Month,Close\n9,Oct,7\n9,Nov,1\n2,Dec,5", "7 1 5");
  settles("Menge,Month,Close\n9,Nov,7\n8,Dec,1\n8,Jan,5", "7 1 5");
  settles("Day,Hour,Close\nFri,9,7\nMon,8,1\nTue,8,5", "7 1 5");
  asksForTheOrder("Menge,Day,Close\n9,2,7\n9,3,1\n8,1,5", "line 4: \"1\" does not count on");
}

TEST(Counter, NamedForAUnitIsALabelWhateverItsFirstRowsHold) {
  std::string january = "Year,Month,Day,Hour,Close\n";
  for (int hour = 0; hour < 72; ++hour)
    january +=
        "2024,1," + std::to_string(29 + hour / 24) + "," + std::to_string(hour % 24) + ",7\n";
  EXPECT_TRUE(outcome(january + "2024,2,1,0,1\n", {}).ends_with("7 7 1"));
  asksForTheOrder(january + "2023,12,1,0,1\n", "line 3:");

  for (const char* rows : {"1.0;7\n2.0;1", "1,0;7\n2,0;1", "1.;7\n2.;1"})
    settles("Day;Close\n"s + rows, "7 1");
  asksForTheOrder("Day,Close\n2.0,1\n1.0,7", "line 3: \"1.0\" does not count on");
  asksForTheOrder("Close,Hour\n1,2.0\n7,1.0", "line 3: \"1.0\" does not count on");
  asksForTheOrder("Day,Close\n02.01,1\n01.01,7", "line 2:");
  asksForTheOrder("Month,Day,Close\nFeb,1,1\n,2,5\nJan,30,7\n,31,3", "line 3:");
  settles("Day,Close\n,7\n,1", "7 1");
}

TEST(Counter, ThatNeverChangesNeedNotBeUnderstood) {
  settles("Month,Day,Close\nmayo,1,7\nmayo,2,1", "7 1");
  asksForTheOrder(",Month,Close\n0,mayo,7\n1,mayo,1", "line 2: \"mayo\" is not understood");
}

TEST(Counter, ThatIsShownForADateChangesAndIsNoPartOfADay) {
  for (std::string text : {"Day,Month,Close\n1,Jan,7\n2,Jan,1", "Day,Hour,Close\n1,9,7\n2,8,1"}) {
    EXPECT_EQ(readSeries(text, withDates).dates, (std::vector<std::string_view>{"1", "2"}));
  }
}

TEST(Counter, WithAgoOrBackInItsNameShowsNoOrder) {
  for (const char* name :
       {"Days ago", "days_ago", "DaysAgo", "daysago", "AGO (weeks)", "Days back"}) {
    asksForTheOrder(name + ",Close\n0,9\n7,5"s, "line 2: \"0\" is under a name with \"ago\"");
    asksForTheOrder("Close,"s + name + "\n9,0\n5,7", "line 2: \"0\" is under a name with");
  }
  for (const char* names : {"Days ago,Id", "Id,Days ago", "Days ago,Hour"})
    says(names + ",Close\n0,1,9\n1,2,4\n2,3,1"s, "may count backwards");
  settles("Day,Days ago,Close\n1,1,7\n2,0,1", "7 1");
  for (const char* name : {"Chicago", "Buyback"}) settles("Close,"s + name + "\n7,90\n1,80", "7 1");
  says("Days ago,Close\nDay 0,9\nDay 1,5", "may count backwards");
  settles("Long ago,\nDay,Close\n1,7\n2,1", "7 1");
}

TEST(Counter, IsNotWhatLabelsWithSeveralWordsAre) {
  for (const std::string& text :
       {labelled("May 20", "Apr 20", "Mar 20"), labelled("Mar 30", "Mar 31", "Apr 1"),
        labelled("Mo 5", "Di 6", "Mi 7")}) {
    asksForTheOrder(text, "line 2:");
    says(text, "is not understood as a date or a counter; say --file-order");
  }
  settles(labelled("Mar 29", "Mar 30", "Mar 31"), "7 1 5");
  says(labelled("D1", "D2", "3"), "\"3\" cannot be read like the others");
  says(labelled("1", "2", "Top 3"), "\"Top 3\" cannot be read like the others");
}

TEST(Counter, RowNumbersOrderNothingBesideAnotherLabel) {
  asksForTheOrder(",Day,Close\n0,1,7\n1,1,90\n2,2,8", "line 3: \"1\" repeats");
  asksForTheOrder(",Year,Close,Country\n0,2023,7,A\n1,2023,90,B\n2,2024,8,A",
                  "line 3: \"2023\" repeats");
}

TEST(Counter, ATimeOrdersTheRowsOfOneDay) {
  const std::string top = "Date,Time,Close\n45292,9:00,7\n";
  settles(top + "45292,16:00,1\n45293,9:00,5", "7 1 5");
  asksForTheOrder(top + "45292,8:00,1\n45293,9:00,5", "line 3: \"45292\" repeats");
  asksForTheOrder(top + "45293,noon,1\n45293,9:00,5", "line 4: \"45293\" repeats");
  asksForTheOrder(top + "45292,noon,1\n45293,9:00,5", "line 3: \"45292\" repeats");
}

TEST(Counter, AClockOrdersTheRowsOfOneUnit) {
  for (const char* names : {"Day,Time", "Day,Zeit"}) {
    settles(twoCounters(names, "9:30", "16:00"), "7 1 5");
    asksForTheOrder(twoCounters(names, "16:00", "9:30"), "line 3: \"1\" repeats");
  }
  const std::string names = "Month,Day,Year,Time,Close\n";
  settles(names + "12,30,2023,16:00,7\n12,31,2023,9:00,1\n1,2,2024,9:00,5", "7 1 5");
  settles(names + "1,2,2024,9:00,5\n12,31,2023,16:00,1\n12,31,2023,9:00,7", "7 1 5");
  asksForTheOrder(names + "1,2,2024,9:00,5\n12,31,2023,9:00,7\n12,31,2023,16:00,1", "line 4:");
  asksForTheOrder(",Time,Close\n0,16:00,1\n1,9:30,7", "line 2: \"16:00\" is not understood");
  settles("Time,Hour,Close\n1,23,7\n2,0,1", "7 1");
  says("Date,Day,Time,Close\n2024-01-02,Tue,16:00,1\n2024-01-02,Tue,9:00,7", "repeats a date");
}

TEST(Counter, UnderTheNameOfADateNeedsNoOtherLabel) {
  settles("Time,Side,Close\n1,buy,7\n2,sell,1", "7 1");
}

TEST(Year, ThatRepeatsNeedsACounterThatRunsItsWay) {
  for (const char* text : {"Year,Month,Close\n2020,11,7\n2020,12,1\n2021,1,5",
                           "Year,Month,Close\n2021,Jan,5\n2020,Dec,1\n2020,Nov,7",
                           "Year,Month,Close\n2020,Jul,7\n2020,Oct,1\n2021,Jan,5",
                           "Year,Period,Close\n2020,Q3,7\n2020,Q4,1\n2021,Q1,5",
                           "Day,Month,Year,Close\n30,11,2020,7\n1,12,2020,1\n1,1,2021,5",
                           ",Jahr,Month,Close\n0,2021,1,5\n1,2020,12,1\n2,2020,11,7"}) {
    settles(text, "7 1 5");
  }
  std::string lateChange = "Year,Day,Close\n";
  for (int day = 99; day > 0; --day) lateChange += "2021," + std::to_string(day) + ",1\n";
  EXPECT_TRUE(outcome(lateChange + "2020,366,7", {}).starts_with("7 1 1"));
}

TEST(Year, ThatRepeatsIsOtherwiseRefused) {
  asksForTheOrder("Year,Close\n2020,7\n2020,1\n2021,5", "line 3: \"2020\" repeats");
  asksForTheOrder("Year,Close\n2020,7\n2021,1\n2020,5", "line 4: \"2020\" breaks the order");
  asksForTheOrder("Year,Month,Close\n2020,Dec,1\n2020,Jan,7\n2021,Feb,5", "line 3: \"Jan\"");
  asksForTheOrder("Year,Month,Close\n2021,1,1\n2021,2,5\n2020,12,7",
                  "line 3: \"2\" does not count down");
  asksForTheOrder("Year,Country,Close\n2020,A,7\n2020,B,90\n2021,A,8", "line 2: \"A\"");
  asksForTheOrder("Year,Month,Close\n99,11,7\n99,12,1\n00,1,5", "line 4: \"00\"");
  for (const InputOptions& options : {InputOptions{}, fileOrder}) {
    refuses("Year,Month,Close\n2020,Nov,7\n2020,Dec,1\n2020,Total,8\n2021,Jan,5",
            "line 4: \"2020,Total,8\" looks like a totals row", options);
  }
}

TEST(Year, ThatDoesNotRepeatIsADate) {
  settles("Year,Winner,Close\n2021,Ann,1\n2020,Bob,7", "7 1");
}

TEST(Year, ThatNeverChangesLeavesTheRowsToTheirCounter) {
  std::string text = "Year,Month,Close\n2024,1,7\n2024,2,1";
  EXPECT_EQ(readSeries(text, withDates).dates, (std::vector<std::string_view>{"1", "2"}));
  settles("Year,Week,Close\n2023/24,1,7\n2023/24,2,1", "7 1");
}

TEST(Counter, MayBeFormattedByASpreadsheetButNotAsMoney) {
  settles("Value,Note\n1.00,up\n2.00,up", "1 2");
  settles("0,1\n1.0,7.0\n2.0,1.0", "7 1", column("2"));  // so the top row is no day 0
  settles("Day,Price\nDay #1,7\nDay #2,1", "7 1");
  settles("Day,Price\n1E+00,7\n2E+00,1", "7 1");
  std::string days = "Day,Price\n";
  for (int day = 900; day < 1000; ++day) days += std::to_string(day) + ",7\n";
  EXPECT_TRUE(outcome(days + "\"1,000\",1\n", {}).ends_with("7 1"));
  refuses(days + "10005E-1,1\n", "line 102: \"10005E-1\" cannot be read like the others");
  refuses(days + "1000.5,1\n", "line 102: \"1000.5\" cannot be read like the others");
  for (const char* text : {"A,B\n1.00,7\n2.00,1", "A,B\n$1,7\n$2,1", "A,B\n1 €,7\n2 €,1"})
    says(text, "several columns");
}

}  // namespace
}  // namespace trading::cli
