// The order of a table's rows is shown by the file or given by the user, or else it is refused.
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

TEST(Order, IsTopToBottomWithoutLabelsOrUnderNumbersThatCountUp) {
  for (const char* text :
       {"Open,Close\n9,7\n8,1", "Ticker,Close\nA,7\nA,1", "Gold,Close\n9.5,7\n8.5,1",
        "Close,Shares,Diff\n7,900,1%\n1,800,2%", "Close,Note\n7,split\n1,", "Day,Close\n0,7\n1,1",
        ",Close\n5,7\n300,1", "Date,Close\n45292,7\n45295,1",
        "Year,Month,Close\n2024,1,7\n2024,2,1"}) {
    settles(text, "7 1");
  }
  for (const char* list : {"1,7", "1\n7", "[1, 7]"}) settles(list, "7 1", newestFirst);
}

TEST(Order, OtherLabelsAreRefused) {
  asksForTheOrder("Tag,Kurs\nDi,1\nMo,7", "line 2: \"Di\" is not understood as a date");
  asksForTheOrder("Close,When\n1,13-Mar\n7,12-Mar", "line 2: \"13-Mar\"");
  asksForTheOrder(",Month,Close\n0,June,1\n1,May,7",
                  "line 3: \"May\" does not count on from \"June\"");
  asksForTheOrder("Tag,Close\n3,1\n2,7", "line 3: \"2\" does not count on");
  asksForTheOrder("Close,Week\n1,3\n7,2", "line 3: \"2\" does not count on");
  asksForTheOrder("Day,Close\n1,1\n2,7\n1,5\n2,9", "line 4: \"1\" does not count on");
  asksForTheOrder("Year,Month,Close\n2024,2,1\n2024,1,7", "line 3: \"1\" does not count on");
}

TEST(Order, RowsAreNotLostAboveAMonthThatHappensToBeEnglish) {
  const std::string text = "Tag;Kurs\n9-Okt-24;7\n1-Nov-24;1\n2-Nov-24;5";
  asksForTheOrder(text, "line 2: \"9-Okt-24\"");
  settles(text, "7 1 5", fileOrder);
}

TEST(Order, GivenAgainstTheDatesIsWarnedOf) {
  const char* const warning = "warning: line 2: \"2024-01-02\" starts dates that run against";
  reads(twoDays, "1 7", newestFirst);
  EXPECT_NE(notesOn(twoDays, newestFirst).find(warning), std::string::npos);
  const std::string falling = "Date,Close\n2024-01-02,5\nsoon,9\n2024-01-01,1";
  reads(falling, "5 9 1", fileOrder);
  EXPECT_NE(notesOn(falling, fileOrder).find(warning), std::string::npos);
  settles(twoDays, "7 1", fileOrder);
  settles("Date,Close\n01/02/2024,7\n02/01/2024,1", "7 1", fileOrder);
  settles("Date,Close\n311223,7\n020124,1", "7 1", fileOrder);
}

TEST(Order, TheCenturyMustNotBeOpen) {
  asksForTheOrder("Date,Close\n6/30/65,1\n6/30/70,7", "line 2: \"6/30/65\" starts");
  settles("Date,Close\n6/30/2020,5\n6/30/1960,1\n6/30/1900,7", "7 1 5");
}

TEST(Order, NoReadingWinsOnlyBecauseTheRowsWereSortedAsText) {
  asksForTheOrder("Date,Close\n02.06.21,5\n27.05.21,7\n28.05.21,1", "line 2: \"02.06.21\" starts");
  asksForTheOrder("Date,Close\n28-May-21,1\n27-May-21,7\n02-Jun-21,5", "line 2: \"28-May-21\"");
  settles("Date,Close\n21.05.27,7\n21.05.28,1\n21.06.02,5", "7 1 5");
  settles("Date,Close\n27.05.21,7\n28.05.21,1\n02.06.21,5", "7 1 5");
}

TEST(Order, ARepeatedDateCountsOnceOrIsRefused) {
  settles(twoDays + "2024-01-04,1.0\n2024-01-04,NA", "7 1");
  EXPECT_TRUE(notesOn(twoDays + "2024-01-04,1").ends_with("counted once: 1|"));
  refuses(twoDays + "2024-01-04,5", "line 4: \"2024-01-04\" repeats");
  refuses(twoDays + "2024-01-04,x", "line 4: \"2024-01-04\" repeats");
}

TEST(Order, AnUnreadableDateIsRefusedWithBothOptions) {
  refuses(twoDays + "2024-02-30,5", "line 4: \"2024-02-30\" cannot be read");
  refuses(twoDays + ",8\n2024-01-05,1", "line 4: \"8\" has no date");
  const std::string french = "Jour,Close\n1 mars 2024,1\n29 févr. 2024,7";
  asksForTheOrder(french, "line 2: \"1 mars 2024\" is not understood");
  settles(french, "7 1", newestFirst);
}

// An option for the order would give a wrong total here, so another way out comes first.
TEST(Order, TheAdviceStartsWithTheLikeliestCause) {
  says("Date,Fonds,Close\n2024-01-02,A,7\n2024-01-02,B,90",
       "several securities would; keep the rows of one, or else");
  says("Day,Close\n1,7\n2,1\n1,90\n2,95", "of several securities, mend that, or else");
  for (const std::string& text : {twoDays + "Q1,8", twoDays + ",8\n2024-01-05,1",
                                  "Day,Close\n1,7\nMin,1\n2,1"s, "Day,Close\nMax,7\nMon,7\nTue,1"s,
                                  "Date,Close\n2024-13-32,7\n2024-01-02,7\n2024-01-03,1"s}) {
    says(text, "; remove or mend its row, or else say --file-order");
  }
}

TEST(Order, ZoneNamesThatCouldChangeItAreRefused) {
  const std::string clocksGoBack =
      "time,close\n2024-11-03 01:30 EDT,7\n2024-11-03 01:10 EST,9\n2024-11-03 01:20 EST,11";
  asksForTheOrder(clocksGoBack, "line 3: \"2024-11-03 01:10 EST\"");
  refuses(clocksGoBack, "line 4: \"2024-11-03 01:20 EST\" may be before or after", unsorted);
  reads(clocksGoBack, "7 9 11", fileOrder);
  refuses("Date,Time,Close\n2024-11-03,1:30 AM EDT,7\n2024-11-03,1:10 AM EST,9",
          "line 3: \"1:10 AM EST\" may be before or after \"1:30 AM EDT\"");
  refuses("time,close\n2024-11-03 01:30 EDT,7\n2024-11-03 01:30 EST,7", "line 3:");
  refuses("time,close\n2024-11-03 00:30 EDT,5\n2024-11-03 01:30 EDT,7\n2024-11-03 01:30 EST,9",
          "line 4: \"2024-11-03 01:30 EST\" may be before or after");
  refuses("time,close\n2024-03-10 03:00 EDT - Sun,9\n2024-03-10 01:00 EST - Sun,7", "line 3:");
}

TEST(Order, ZoneNamesAreInDoubtEvenIfTheClocksRunOneWay) {
  asksForTheOrder("time,close\n2024-11-03 01:10 EST,9\n2024-11-03 01:30 EDT,7",
                  "line 3: \"2024-11-03 01:30 EDT\" may be before or after");
  asksForTheOrder(
      "time,close\n2024-10-27 02:10 CET,8\n2024-10-27 02:20 CET,9\n2024-10-27 02:50 CEST,7",
      "line 4:");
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
  settles("Date,Close\n9:00 Uhr am 13.02.2024,7\n12:00 Uhr am 13.02.2024,1", "7 1");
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
  settles("Date,Lot,Close\n2024-01-03,99-99-98,1\n2024-01-02,99-99-99,7", "7 1");
  settles("Fund,Close\nTarget 2030,7\nTarget 2030,1", "7 1");
  reads("Name,Kurs\nA,13040506\nA,12030405", "13040506 12030405");
}

TEST(Order, PlainNumbersAreYearsOrYyyymmddOrUnixTimes) {
  settles("Year,Value\n1871,7\n1872,1", "7 1");
  settles("Year,Value\n2022,5\n2021,1\n2020,7", "7 1 5");
  settles("Date,Close\n20240103,1\n20240102,7", "7 1");
  settles("datetime,close\n1700000060,1\n1700000000,7", "7 1");
  settles("open_time,close\n1700000060000,1\n1700000000000,7", "7 1");
  refuses("Epoch,Close\n1700000000,7\n1700000000,1\n1700000060,5", "line 3:");
}

TEST(Order, OtherPlainNumbersAreRefused) {
  for (const char* name : {"Date", "Datum"}) {
    for (const char* rows :
         {"01032024,1\n15022024,7", "10224,1\n310124,7", "010324,1\n150224,7",
          "1.2024,1\n12.2023,7", "1501241600,1\n2912231600,7", "2023.10,1\n2023.9,7\n2023.8,5"}) {
      asksForTheOrder(name + ",Close\n"s + rows, "line 2:");
    }
  }
}

TEST(Order, PricesAndAFewNotesAreNoLabels) {
  settles("Last,Close\n9,7\n8,1", "7 1");
  settles("Note,Close\nsplit,7\n,1\n,5\nresults,3", "7 1 5 3");
  asksForTheOrder("Date,Close\n2024-01-05,1\n,5\n,3\n2024-01-02,7", "line 3: \"5\" has no date");
}

TEST(Order, OfSeveralColumnsOfDatesTheRightOneIsTaken) {
  settles("Date,Edited,Close\n2024-01-02,2024-01-09,7\n2024-01-03,2024-01-04,1", "7 1");
  settles("Tag,Expiry,Close\n2024-01-03,2024-03-28,1\n2024-01-02,2024-03-28,7", "7 1");
  settles("Date,A,Tag,B\n2024-01-02,7,2024-01-03,2\n2024-01-03,1,2024-01-02,8", "8 2", column("B"));
  refuses("Tag,Ort,Close\n2024-01-02,Bern,7\n2024-01-03,Wien,1\nsoon,Graz,5\n2024-01-05,Linz,3",
          "line 4: \"soon\"");
}

TEST(Order, AnOffsetMovesTheTime) {
  for (const char* earlier : {"10:00+01:00", "9:40+0030", "9:40+00:30"})
    settles("Date,Close\n2024-01-02 9:20+00:00,1\n2024-01-02 "s + earlier + ",7", "7 1");
}

TEST(Order, ZonesAreInDoubtUnlessOneOfThemShowsTheDirection) {
  const auto at = [](const char* first, const char* second, const char* third) {
    return "time,close\n2024-11-03 "s + first + ",7\n2024-11-03 " + second + ",7\n2024-11-03 " +
           third + ",7";
  };
  for (const std::string& text :
       {at("01:00 EDT", "01:00 EDT", "03:00 EST"), at("00:00 EDT", "05:00 EST", "04:00 EST"),
        at("00:00 EDT", "01:10 EDT", "01:30 EST"),
        at("00:00 Daylight Time", "01:10 Daylight Time", "01:30 Standard Time")}) {
    says(text, "the names of time zones are not read", unsorted);
  }
}

TEST(Order, TheBadPartOfADateAndTimeIsNamed) {
  for (const char* date : {"2024-257-05", "2024-01-261"})
    refuses(twoDays + date + ",5", ("line 4: \""s + date).c_str());
  const std::string top = "Date,Time,Close\n2024-01-02,9:00,7\n";
  refuses(top + "2024-01-32,9:00,1", "line 3: \"2024-01-32\"");
  for (const char* time : {"250000", "9:30/x", "9:30+05:60", "9:30+"})
    refuses(top + "2024-01-03," + time + ",1", ("line 3: \""s + time).c_str());
}

TEST(Order, NumbersGiveItOnlyIfAllAreSurelyDates) {
  settles("Year,Close\n2020.5,1\n2020.25,7", "7 1");
  settles("Date,Close\n20240102,7\n20240102,7\n20240103,1", "7 1");
  settles("Epoch,Close\n1700000000,7\n1700000000,7\n1700000060,1", "7 1");
  settles("Date,Close\n03.01.1975,5\n02.01.1975,1\n01.01.1975,7", "7 1 5");
  settles("When,Close\n31.01.2024,1\n30.01.2024,7", "7 1");
  asksForTheOrder("Date,Close\n20240103,1\n240102,7", "line");
  asksForTheOrder("Date,Close\n30012024,1\n20240102,7", "line");
  asksForTheOrder("Menge,Close\n2021,1\n2022,5\n2020,7", "line 4:");
}

}  // namespace
}  // namespace trading::cli
