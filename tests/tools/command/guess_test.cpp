// A guess that could change the total is settled by the file, refused, or warned of.
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

std::string warningsOn(const std::string& text, const InputOptions& options = {}) {
  const std::string notes = notesOn(text, options);
  return notes.substr(std::min(notes.find("warning: "), notes.size()));
}

void settles(const std::string& text, const char* prices, const InputOptions& options = {}) {
  reads(text, prices, options);
  EXPECT_EQ(warningsOn(text, options), "") << "from: " << text;
}

// The warning starts with its line and its text, and names the way out.
void warns(const std::string& text, const char* prices, const std::string& start,
           const char* wayOut, const InputOptions& options = {}) {
  reads(text, prices, options);
  const std::string found = warningsOn(text, options);
  EXPECT_TRUE(found.starts_with("warning: " + start)) << "from: " << text << "\ngot: " << found;
  EXPECT_NE(found.find(wayOut), std::string::npos) << found;
}

constexpr const char* bothOrders =
    "--file-order if the top row is the oldest, or --newest-first if it is the newest";
const std::string twoDays = "Date,Close\n2024-01-02,7\n2024-01-04,1\n";

TEST(Order, WithoutDatesIsWarnedOfUnlessGiven) {
  const std::string text = "Tag,Kurs\nDi,1\nMo,7";
  warns(text, "1 7", "line 2: \"1\"", bothOrders);
  settles(text, "1 7", fileOrder);
  settles(text, "7 1", newestFirst);
  for (const char* list : {"1,7", "1\n7", "[1, 7]"}) settles(list, "7 1", newestFirst);
}

TEST(Order, GivenAgainstTheDatesIsWarnedOf) {
  warns("Date,Close\n2024-01-05,5\nsoon,9\n2024-01-03,1\n2024-01-04,2\n2024-01-02,7", "5 9 1 2 7",
        "line 2: \"2024-01-05\"", bothOrders, fileOrder);
  warns(twoDays, "1 7", "line 2: \"2024-01-02\"", bothOrders, newestFirst);
  settles(twoDays, "7 1", fileOrder);
  settles("Date,Close\n01/02/2024,7\n02/01/2024,1", "7 1", fileOrder);
}

TEST(Order, DistinctDatesAreSorted) {
  settles(twoDays + "2024-01-03,5", "7 5 1");
  EXPECT_TRUE(notesOn(twoDays + "2024-01-03,5").ends_with("sorted by date|"));
  settles("Date,Close\n01/05/2024,5\n01/07/2024,1\n01/02/2024,7", "7 5 1");
  refuses("Date,Close\n02/02/2024,5\n01/03/2024,1\n03/01/2024,7", "line 2: \"02/02/2024\" starts");
  refuses("Date,Close\n12/30/68,5\n12/31/68,1\n01/13/69,7", "line 2: \"12/30/68\" starts");
}

TEST(Order, ARepeatedDateCountsOnceOrIsRefused) {
  settles(twoDays + "2024-01-02,7.0\n2024-01-04,1\n2024-01-04,NA", "7 1");
  EXPECT_TRUE(notesOn(twoDays + "2024-01-04,1").ends_with("counted once: 1|"));
  refuses(twoDays + "2024-01-04,5", "line 4: \"2024-01-04\" repeats");
  refuses(twoDays + "2024-01-02,x", "line 4: \"2024-01-02\" repeats");
}

TEST(Order, AnUnreadableDateIsRefusedWithBothOptions) {
  refuses(twoDays + "2024-02-30,5", "line 4: \"2024-02-30\" cannot be read");
  refuses(twoDays + ",8\n2024-01-05,1", "line 4: \"8\" has no date");
  const std::string french = "Jour,Close\n1 mars 2024,1\n29 févr. 2024,7";
  refuses(french, "line 2: \"1 mars 2024\" cannot be read");
  EXPECT_TRUE(outcome(french, {}).ends_with(bothOrders));
  settles(french, "7 1", newestFirst);
}

TEST(Order, ZoneNamesThatCouldChangeItAreRefused) {
  const std::string clocksGoBack =
      "time,close\n2024-11-03 01:30 EDT,7\n2024-11-03 01:10 EST,9\n2024-11-03 01:20 EST,11";
  refuses(clocksGoBack, "line 4: \"2024-11-03 01:20 EST\" may be before or after");
  EXPECT_TRUE(outcome(clocksGoBack, {}).ends_with(bothOrders));
  reads(clocksGoBack, "7 9 11", fileOrder);
  refuses("Date,Time,Close\n2024-11-03,1:30 AM EDT,7\n2024-11-03,1:10 AM EST,9",
          "line 3: \"1:10 AM EST\" may be before or after \"1:30 AM EDT\"");
  refuses("time,close\n2024-11-03 01:30 EDT,7\n2024-11-03 01:30 EST,7", "line 3:");
  refuses("time,close\n2024-11-03 00:30 EDT,5\n2024-11-03 01:30 EDT,7\n2024-11-03 01:30 EST,9",
          "line 4: \"2024-11-03 01:30 EST\" may be before or after");
  refuses("time,close\n2024-03-10 03:00 EDT - Sun,9\n2024-03-10 01:00 EST - Sun,7", "line 3:");
}

TEST(Order, ZoneNamesThatAloneCouldReverseItAreWarnedOf) {
  warns("time,close\n2024-11-03 01:10 EST,9\n2024-11-03 01:30 EDT,7", "9 7",
        "line 3: \"2024-11-03 01:30 EDT\" may be before or after", bothOrders);
}

TEST(Order, ANameAfterATimeIsStillAMonthOrAWeekday) {
  settles("Date,Close\n16:00 Feb 12 2024,7\n16:00 Mar 01 2024,1", "7 1");
  settles("Date,Close\n4:00 PM EST Fri March 1 2024,1\n4:00 PM EST Mon February 12 2024,7", "7 1");
  settles("Date,Close\n2024-03-12 10:00 Tue,1\n2024-03-11 16:00 Mon,7", "7 1");
  settles("Date,Time,Close\n2024-03-12,10:00 Tue EDT,1\n2024-03-11,16:00 Mon EDT,7", "7 1");
}

TEST(Order, ANoBreakSpaceInADateIsASpace) {
  settles("Date;Close\nFeb\u00A013,\u00A02024;1\nFeb\u00A012,\u00A02024;7", "7 1");
  settles("Date;Close\n4:00\u00A0PM\u00A0Feb 12 2024;1\n9:00\u202FAM Feb 12 2024;7", "7 1");
}

TEST(Order, NoPartOfADateIsLostAfterATime) {
  refuses("Date,Close\n16:00 Okt 12 2024,7\n16:00 Dez 01 2024,1", "line 2: \"16:00 Okt 12 2024\"");
  refuses("Date,Close\n16:00-13.02.2024,1\n16:00-12.02.2024,7", "line 2: \"16:00-13.02.2024\"");
  settles("Date,Close\n2024-01-02 12:30p,7\n2024-01-02 1:00p,1", "7 1");
  settles("Date,Close\n9:00 am 13.02.2024,7\n16:00 am 13.02.2024,1", "7 1");
}

TEST(Order, ZoneNamesThatCannotChangeItAreLeftAlone) {
  settles("time,close\n2024-03-10 01:30 EST,7\n2024-03-10 03:10 EDT,9\n2024-03-10 04:00 EDT,8",
          "7 9 8");
  settles("time,close\n2024-03-11 16:00 EDT,8\n2024-03-10 16:00 EDT,9\n2024-03-09 16:30 EST,7",
          "7 9 8");
  settles("time,close\n2024-11-03 01:00 EST,9\n2024-11-03 01:00 EDT,9\n2024-11-03 00:00 EDT,7",
          "7 9 9");
  settles("time,close\n2024-11-03 01:30 EST,9\n2024-11-03 01:10 EST,7", "7 9");
  settles("time,close\n2024-11-04 16:00 EST,9\n2024-11-01 16:00 EDT,7", "7 9");
  settles("time,close\n2024-11-03 01:10 EST-05:00,9\n2024-11-03 01:30 EDT-04:00,7", "7 9");
}

TEST(Order, TimesAreRangeChecked) {
  for (const char* time : {"24:01", "25:00", "9:60", "9:00:61", "9:00+25:00"}) {
    refuses(twoDays + "2024-01-05 " + time + ",5", "line 4:");
    refuses("Date,Time,Close\n2024-01-02,9:00,7\n2024-01-02,"s + time + ",1",
            ("line 3: \""s + time).c_str());
  }
  settles(twoDays + "2024-01-04 23:59:60,5\n2024-01-05 24:00,6", "7 1 5 6");
}

TEST(Order, ATimeBelongsToTheDateBesideIt) {
  settles("Date,Time,Close\n2024-01-03,9:00,5\n2024-01-02,1:00 PM,1\n2024-01-02,9:00,7", "7 1 5");
  settles("Time,Date,Close\n10:00,2024-01-02,1\n09:00,2024-01-02,7", "7 1");
  settles("Date,Time,Close\n20240102,93000,7\n20240102,235900,1\n20240103,0,5", "7 1 5");
}

TEST(Order, APriceGoesWithTheNearestDateToItsLeft) {
  const std::string text = "Day A,A,Day B,B\n2024-01-02,7,2024-01-03,2\n2024-01-03,1,2024-01-02,8";
  settles(text, "7 1", column("A"));
  settles(text, "8 2", column("B"));
  settles("Time,Expiry,Close\n1700000000,2024-03-28,7\n1700000060,2024-03-28,1", "7 1");
  settles("Date,Expiry,Close\n2024-01-03,2024-03-28,1\n2024-01-02,2024-03-28,7", "7 1");
}

TEST(Order, WhatOnlyLooksLikeADateIsNone) {
  settles("Date,Code,Close\n2024-01-03,99-99-98,1\n2024-01-02,99-99-99,7", "7 1");
  reads("Fund,Close\nTarget 2030,7\nTarget 2030,1", "7 1");
  reads("Name,Kurs\nA,13040506\nA,12030405", "13040506 12030405");
}

TEST(Order, PlainNumbers) {
  settles("Year,Value\n2020,7\n2021,1", "7 1");
  settles("Date,Close\n20240103,1\n20240102,7", "7 1");
  warns("Year,Value\n2021,1\n2020,7", "7 1", "line 2: \"2021\"", bothOrders);
  warns("datetime,close\n1700000060,1\n1700000000,7", "7 1", "line 2: \"1700000060\"", bothOrders);
  warns("Date,Close\n01032024,1\n15022024,7", "1 7", "line 2: \"01032024\"", bothOrders);
  warns("Year,Month,Close\n2020,1,7\n2020,2,7\n2021,1,1", "7 7 1", "line 2: \"7\"", bothOrders);
}

TEST(Column, APriceWithAUnitIsNotPassedOverInSilence) {
  refuses("Date,Kurs,Umsatz\n2024-01-02,CHF 7,900\n2024-01-03,CHF 1,910", "line 1:");
  refuses("Date,Kurs,Volume\n2024-01-02,,900\n2024-01-03,,910", "line 1:");
  warns("Date,Kurs,Antal\n2024-01-02,7 kr,8\n2024-01-03,1 kr,9", "8 9", "line 3: \"1 kr\"",
        "--column");
  settles("Date,Index,Kurs,Diff\n2024-01-02,SP500,7,1%\n2024-01-03,SP500,1,2%", "7 1");
}

TEST(Column, Names) {
  settles("Date,Open Price,Close Price\n2024-01-02,9,7", "7");
  for (const char* header : {"Date,0", ",0", "Tag,0", "Date,7203"}) {
    settles(header + "\n2024-01-02,7\n2024-01-03,1"s, "7 1");
  }
  settles("Date,0,1\n2024-01-02,7,8\n2024-01-03,1,2", "7 1", column("0"));
}

TEST(DecimalMark, OtherColumnsSettleItOrItIsWarnedOf) {
  settles("Date,Close,Diff\n2024-01-02,104.500,\"2,96%\"", "104500");
  settles("Date;Close;Open\n2024-01-02;104.500;104.25", "1045 e-1");
  const std::string open = "Date\tClose\n02.01.2024\t990\n03.01.2024\t1.005";
  warns(open, "990000 1005 e-3", "line 3: \"1.005\"", "--decimal-mark");
  settles(open, "990 1005", comma);
}

TEST(Gaps, SpacesThatMayGroupThousandsAreRefused) {
  for (const char* text : {"1 200; 1 300", "[980, 1 200]", "1 200 000\t1 300 000", "1 050 1 100"}) {
    EXPECT_NE(outcome(text, {}).find("a space separates"), std::string::npos) << text;
  }
  settles("1 200 1 300", "1 200 1 300");
  settles("[100 200\n300 400]", "100 200 300 400");
  settles("7 1; 5 300", "7 1 5 300");
}

TEST(Preamble, RowsAboveTheFirstDateAreNeverData) {
  const std::string rows = "2024-01-02;7\n2024-01-03;1\n";
  for (const InputOptions& options : {InputOptions{}, fileOrder}) {
    warns("Scale;100\n" + rows, "7 1", "line 1: \"Scale;100\"", "give it a date", options);
    warns("Name;Fund\nScale;100\nLot;5\nSize;3\n" + rows, "7 1", "line 2: \"Scale;100\"", "date",
          options);
    warns("Date;Close\ntoday;9\n" + rows, "7 1", "line 2: \"today;9\"", "date", options);
    settles("4;5\nDate;Close\n" + rows, "7 1", options);
  }
  reads("Scale,100,\n0,2024-01-02,7\n1,2024-01-03,1", "7 1", column("3"));
}

TEST(Preamble, IsNotFoundWhereTheDatesAreOnlyRemarks) {
  settles("Day,Close,Split\n1,7,\n2,1,2024-01-03\n3,5,2024-01-04", "7 1 5", fileOrder);
  settles("Name,Close\nA,19999999\nB,20000101\nC,20000102", "19999999 20000101 20000102",
          fileOrder);
}

TEST(Preamble, StrayNumbersDoNotHideTheHeader) {
  InputOptions options = column("Kurs");
  options.order = Order::oldestFirst;
  const std::string text = "3,4,5\nTief,Kurs,Hoch\n6,7,8\n0,1,2";
  EXPECT_NE(outcome(text, {}).find("\"Kurs\""), std::string::npos);
  warns(text, "7 1", "line 1: \"3,4,5\"", "move the header", options);
  refuses("3;4\nND;ND\n6;7\n0;1", "line 2: \"ND\" is not a number", column("2"));
}

TEST(Missing, MarksMayBeGivenForEveryFormOfInput) {
  const InputOptions options{.missing = {"ND", "-999"}};
  settles("Date,Close\n2024-01-02,nd\n2024-01-03,7\n2024-01-04,-999.00\n2024-01-05,1", "7 1",
          options);
  for (const char* text : {"ND\n7\n-999\n1", "7,ND,1", "[7, -999, 1]"})
    settles(text, "7 1", options);
  settles("7\n0\n1", "7 1", {.missing = {"0"}});
  reads("Close\n1.000\n2.000,5", "10000 20005 e-1", {.missing = {"1"}});
}

TEST(Missing, ZerosAreCounted) {
  warns("7\n0\n1\n0", "7 0 1 0", "line 2: \"0\"", "(2 in all)");
  warns("Close\n0.0\n0\n1\n0", "0 0 1 0", "line 2: \"0.0\"", "(3 in all)");
}

// Each message names an option, and with that option the next message or the result follows.
TEST(Advice, LeadsToTheResult) {
  const std::string text =
      ",,1.5\n"
      "Tag,Tief,Kurs\n"
      "2024年1月5日,1,5\n"
      "2024年1月4日,1,ND\n"
      "2024年1月3日,1,0.00\n"
      "2024年1月2日,1,7";
  const auto expectAdvice = [&](const InputOptions& options, const char* advice) {
    EXPECT_NE(outcome(text, options).find(advice), std::string::npos) << outcome(text, options);
  };
  InputOptions options;
  expectAdvice(options, "\"Kurs\"");
  options.column = {"Kurs"};
  expectAdvice(options, "--newest-first");
  options.order = Order::newestFirst;
  expectAdvice(options, "--missing");
  options.missing.emplace_back("ND");
  EXPECT_NE(warningsOn(text, options).find("--missing 0"), std::string::npos);
  options.missing.emplace_back("0");
  reads(text, "7 5", options);
}

TEST(Zero, IsWarnedOfInAColumnButNotInAList) {
  warns(twoDays + "2024-01-05,0.00", "7 1 0", "line 4: \"0.00\"", "--missing 0");
  warns("7\n0\n0", "7 0 0", "line 2: \"0\"", "--missing 0");
  warns("Close\n7\n0", "7 0", "line 3: \"0\"", "--missing 0");
  settles("7,0", "7 0");
  settles("[7\n0]", "7 0");
}

TEST(Rows, TextUnderATableIsPassedOverWithANote) {
  for (const char* footer : {"Saved on 5 January at 10:00", "Delayed, not for trading\n\nAcme"}) {
    settles(twoDays + footer, "7 1");
    EXPECT_NE(notesOn(twoDays + footer).find("passed over \""s + footer[0]), std::string::npos);
  }
  settles("Close,Date\n7,2024-01-02\n1,2024-01-03\nSaved at 10", "7 1");
  refuses("Name,Close\nA,7\nA,1O", "line 3: \"1O\" is not a number");
  refuses(twoDays + "2024-01-05,soon", "line 4: \"soon\" is not a number");
}

TEST(Rows, AFootnoteUnderThePricesMayHaveADigit) {
  for (const char* footer : {",April 2024 is an estimate", ",Q1 estimate", "Note 1,See page 4"}) {
    settles(twoDays + footer, "7 1");
    EXPECT_NE(notesOn(twoDays + footer).find("passed over \""s + footer), std::string::npos);
  }
  reads("Name,Close\nA,7\nA,1\n,April 2024 is an estimate", "7 1");
  refuses("Name,Close\nA,7\nA,about 10", "line 3: \"about 10\" is not a number");
  refuses(twoDays + "2024-01-05,about 10", "line 4: \"about 10\" is not a number");
  refuses(twoDays + ",CHF 10", "line 4: \",CHF 10\" looks like a totals row");
}

TEST(Rows, ATotalIsNeverAPrice) {
  for (const InputOptions& options : {InputOptions{}, fileOrder}) {
    settles(twoDays + "Total:,8\nAverage,4", "7 1", options);
    refuses(twoDays + "Summe,8", "line 4: \"Summe,8\" looks like a totals row", options);
    refuses(twoDays + ",8", "line 4: \",8\" looks like a totals row", options);
    refuses(twoDays + "Subtotal,8\n2024-01-05,3", "line 4: \"Subtotal,8\" looks like", options);
  }
  reads("Open,Close\n1,7\n2,1\n,5", "7 1 5");
  reads("Day,Price\nMon,7\nTue,1\nTOTAL,8", "7 1");
  refuses("Day,Price\nTotal,8\nMon,7\nTue,1", "line 2: \"Total,8\" looks like a totals row");
  settles("Name,Date,Close\nTotal,2024-01-02,7\nTotal,2024-01-03,1", "7 1");
}

TEST(Rows, AWiderOneIsRefusedEvenIfItEndsEmpty) {
  refuses("Date,Close,Volume\n2024-01-02,990,5\n2024-01-03,1,207,", "line 3:");
  settles("Date,Close\n2024-01-02,7,\n2024-01-03,1,", "7 1");
}

TEST(Json, ObjectsAndNestedArraysAreNamed) {
  for (const char* text :
       {R"({"close": [7, 1]})", "[[1, 7], [2, 1]]", "[\n {\"c\": 7}\n]", R"({"7": 1})"}) {
    EXPECT_NE(outcome(text, {}).find("JSON"), std::string::npos) << text;
  }
}

}  // namespace
}  // namespace trading::cli
