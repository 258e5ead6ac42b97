// A column, a row or a value that could change the total is settled by the file, or refused.
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

TEST(Column, OfPlainNumbersIsNotTakenBesideOtherAmounts) {
  for (const auto& [one, other] : {std::pair("CHF 7", "CHF 1"),
                                   {"7 kr", "1 kr"},
                                   {"7p", "1p"},
                                   {"110-16", "111-08"},
                                   {"101,5%", "99,5%"},
                                   {"2 007,5", "2 001,5"},
                                   {"2007 kr", "2001 kr"}}) {
    const std::string text =
        "Date;Kurs;Antal\n2024-01-02;"s + one + ";8\n2024-01-03;" + other + ";9";
    refuses(text, ("line 1: \"Date;Kurs;Antal\" has cells such as \""s + other).c_str());
    settles(text, "8 9", column("Antal"));
  }
  refuses("Date,Kurs,Volume\n2024-01-02,,900\n2024-01-03,,910", "line 1:");
  settles("Date,Index,Kurs,Diff\n2024-01-02,SP500,7,1%\n2024-01-03,SP500,1,2%", "7 1");
}

TEST(Column, ATableSplitBySpacesIsNamedAsSuch) {
  for (const char* text :
       {"day rate\n1 7.5\n2 1.5\n", "2024-01-02  7\n2024-01-03  1", "7 1\n5 3"}) {
    says(text, "split by spaces");
    says(text, "split by spaces", column("rate"));
  }
  says("Date Close\n2024-01-02 17,5\n2024-01-03 11,25", "spaces", fileOrder);
  says("Mid rate\n7\n1", "name it with --column");
}

TEST(Column, TheOnlyOneOfNumbersMayStandBesideLabelsAndNotes) {
  for (const char* text :
       {"Tag,Kurs\n1,7\n2,1", ",Kurs\n0,7\n1,1", "When,Kurs\nDay 1,7\nDay 2,1", "1\t7\n2\t1",
        "Week,Kurs\n12,7\n14,1", "Datum,Zeit,Kurs\n2024-01-02,9:00,7\n2024-01-02,9:30,1",
        "Epoch,Kurs\n1700000000,7\n1700000060,1",
        "Date,Kurs,Note\n2024-01-02,7,up\n2024-01-03,1,down"}) {
    settles(text, "7 1");
  }
  settles(
      "Date,Kurs,Note\n2024-01-02,7,2:1 split\n2024-01-03,1,\n2024-01-04,5,\n2024-01-05,3,Q4 loss",
      "7 1 5 3");
  settles("Fecha,Precio\n03-ene-24,1\n02-ene-24,7", "7 1", newestFirst);
  says("Fecha,Bono,Contratos\n02-ene-24,110-16,8\n03-ene-24,111-08,9", "such as \"111-08\"");
  says("Day,Bond,Contracts\n1,110-16,8\n2,111-08,9", "such as \"111-08\"");
  says("Kurs,Antal\nCHF 7,8\nCHF 9,9", "such as \"CHF 9\"");
}

TEST(Column, AFirstOneThatCountsUpIsNeverGuessedToBeThePrice) {
  for (const char* text : {"Day,Rate\n1,4.5%\n2,4.6%", "Tag,Zins\n1,4.5%\n2,4.6%",
                           "Tag,Zins\n3,4.5%\n7,4.6%", "Kurs,Antal\n10,500\n12,300"}) {
    says(text, "choose with --column");
  }
  settles("Kurs,Date\n7,2024-01-02\n1,2024-01-03", "7 1");
  settles("Kurs,Date\n1.5,2024-01-02\n2.5,2024-01-03", "15 25 e-1");
  settles("Date,Kurs\n2024-01-02,1\n2024-01-03,2", "1 2");
  settles("Close,Open\n1,9\n2,9", "1 2");
}

TEST(Column, ASecurityThatChangesIsRefused) {
  for (const char* name : {"Symbol", "TICKER", "isin", "Stock", "Name", "Company", "Security",
                           "Instrument", "Product", "Code", "Stock Symbol", "ticker_id"}) {
    const std::string top = "Date,"s + name + ",Close\n2024-01-02,AB,7\n2024-01-03,,1\n";
    settles(top + "2024-01-04,AB,5", "7 1 5");
    const std::string changed = top + "2024-01-04,CD,5";
    for (const InputOptions& options : {InputOptions{}, fileOrder})
      refuses(changed, "line 4: \"CD\" is another security than \"AB\"", options);
    says(changed, "--one-security");
    settles(changed, "7 1 5", oneSecurity);
  }
  says("Date,Product,Name,Close\n2024-01-02,Share,AB,7\n2024-01-03,Share,CD,1", "another security");
  says("Date,Symbol,Close\n2024-01-02,7203,7\n2024-01-03,6758,1", "another security");
  settles("Day,Symbol,Close\n1,OLD,7\n2,NEW,1", "7 1", oneSecurity);
  says("Date,Symbol,Close\n2024-01-02,AB,7\n2024-01-02,CD,1", "repeats a date", oneSecurity);
}

TEST(Column, WhatOnlySoundsLikeASecurityIsNone) {
  for (const char* text :
       {"Date,Stock,Close\n2024-01-02,500,7\n2024-01-03,400,1",
        "Date,Stock\n2024-01-02,7\n2024-01-03,1", "Date,Ticker Value\n2024-01-02,7\n2024-01-03,1",
        "Ticker Date,Close\n2024-01-02,7\n2024-01-03,1",
        "Date,Symbol,Name,Close\n2024-01-02,AB,Old Inc,7\n2024-01-03,AB,New Inc,1"}) {
    settles(text, "7 1");
  }
}

TEST(Column, IsNotNamedByTheNameOfAHeaderRow) {
  const std::string rows = "\n0,2024-01-02,7\n1,2024-01-03,1";
  settles("Price,Date,Close\nTicker,,AB" + rows, "7 1");
  settles("Price,Date,Open\nTicker,,AB" + rows, "7 1");
  settles("Ticker,Date,AB\nPrice,,Close" + rows, "7 1");
  says("Prices,,\nTicker,Date,Close\nAB,2024-01-02,7\nCD,2024-01-03,1", "another security");
}

TEST(Column, Names) {
  settles("Date,Open Price,Close Price\n2024-01-02,9,7", "7");
  for (const char* header : {"Date,0", ",0", "Tag,0", "Date,7203", "0,1"}) {
    settles(header + "\n2024-01-02,7\n2024-01-03,1"s, "7 1");
  }
  settles("Date,0,1\n2024-01-02,7,8\n2024-01-03,1,2", "7 1", column("0"));
}

TEST(Column, ARowThatOnlyNumbersThemIsAHeader) {
  for (const char* text : {",0\n0,7\n1,1", ",0\nMon,7\nTue,1", "Day,0\n1,7\n2,1"})
    settles(text, "7 1");
  for (const char* text : {"0,1\n0,7\n1,1", "0,1\n1700000000,7\n1700000060,1",
                           "0,1,2\n1,7,9\n2,1,9", "0;1\nMon;7\nTue;1"})
    settles(text, "7 1", column("2"));
  settles("0,1\n7,100\n1,200", "7 1", column("1"));
  settles("0,1,2\n1700000000,9,3\n1700000060,9,1", "3 1", column("3"));
}

TEST(Column, AFirstRowOfDataIsNoHeader) {
  settles("0,1\n1,7\n3,5", "1 7 5", column("2"));
  settles("Mon,0\nTue,7", "0 7");
  settles("0,1\n0,7\n0,5", "1 7 5 e-1", comma);
  settles("0,1\n7\n5", "1 70 50 e-1");
  settles("0,1,2,3", "0 1 2 3");
  settles("0\n1\n2", "0 1 2");
}

TEST(DecimalMark, OtherColumnsSettleItOrItIsRefused) {
  settles("Date,Close,Diff\n2024-01-02,104.500,\"2,96%\"", "104500");
  settles("Date;Close;Open\n2024-01-02;104.500;104.25", "1045 e-1");
  const std::string open = "Date\tClose\n02.01.2024\t1.015\n03.01.2024\t985";
  refuses(open, "line 2: \"1.015\" may have decimals or thousands; say which with --decimal-mark");
  settles(open, "1015 985", comma);
  settles("Date\tClose\n02.01.2024\t1.015\n03.01.2024\t1.025", "1015 1025 e-3");
}

TEST(DecimalMark, IsNotSettledByATimeOrAMonth) {
  for (const char* cell : {"9.15", "17.35 Uhr", "01.2024"})
    says("Date;Stand;Close\n02.01.2024;"s + cell + ";1.015", "--decimal-mark");
}

TEST(Gaps, SpacesThatMayGroupThousandsAreRefused) {
  for (const char* text : {"1 200; 1 300", "[980, 1 200]", "1 200 000\t1 300 000", "1 050 1 100"}) {
    says(text, "a space separates");
  }
  settles("1 200 1 300", "1 200 1 300");
  settles("[100 200\n300 400]", "100 200 300 400");
  settles("7 1; 5 300", "7 1 5 300");
}

TEST(Preamble, ASettingIsPassedOverWithANote) {
  const std::string rows = "2024-01-02;2,5\n2024-01-03;1,5\n";
  for (const InputOptions& options : {InputOptions{}, fileOrder}) {
    for (const char* top :
         {"Scale;100\n", "Name;Fund\nScale;100\nDigits;2\n", "2;2,5\nDate;Close\n"})
      settles(top + rows, "25 15 e-1", options);
  }
  settles("Name;Fund\nDigits;2\n" + rows, "25 15 e-1", column("Fund"));
  EXPECT_NE(notesOn("Scale;100\n" + rows).find("passed over \"Scale;100\""), std::string::npos);
  reads("Scale,100,\n0,2024-01-02,7\n1,2024-01-03,1", "7 1", column("3"));
}

TEST(Preamble, APriceIsNeverPassedOver) {
  const std::string rows = "\n2024-01-03;11\n2024-01-02;17\n";
  for (const InputOptions& options : {InputOptions{}, newestFirst}) {
    for (const char* top : {"Date;Close\nnow;90", "Date;Close\n;9 (live)", "Tag;Kurs\nHeute;12,5",
                            "Date;Close\nnow;about 9", "Date;Close\n2024-01-04,9"}) {
      refuses(top + rows, "line 2:", options);
    }
  }
  refuses("Tag;Kurs\nHeute;90" + rows, "line 2: \"Heute;90\" may hold a price", column("Kurs"));
}

TEST(Preamble, IsNotFoundWhereTheDatesAreOnlyRemarks) {
  settles("Day,Close,Split\n1,7,\n2,1,2024-01-03\n3,5,2024-01-04", "7 1 5", fileOrder);
  settles("Tag,Close\nA,19999999\nB,20000101\nC,20000102", "19999999 20000101 20000102", fileOrder);
}

TEST(Preamble, IsNotFoundAboveVolumesThatLookLikeDates) {
  settles("Date,Price,Vol.\nMar 20,5,-\nFeb 20,1,12.30K\nJan 20,7,45.60K", "7 1 5", newestFirst);
  settles("Mes,Vol.,Price\nabr,-,5\nmar,12.30K,1\nfeb,45.60K,7", "7 1 5", newestFirst);
  settles("Day,Price,Lot\nDay 1,7,\nDay 2,1,AB-1234\nDay 3,5,AB-1234", "7 1 5");
}

TEST(Preamble, WithoutDatesARowAboveTheHeaderIsRefused) {
  refuses("3,4,5\nTief,Kurs,Hoch\n6,7,8\n0,1,2", "line 1: \"3,4,5\" stands above the header",
          column("Kurs"));
  refuses("3;4\nND;ND\n6;7\n8;1", "line 2: \"ND\"", column("2"));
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

TEST(Missing, AZeroOrNinesUnderDatesAreRefused) {
  for (const auto& [cell, mark] : {std::pair("0", "0"),
                                   {"0.00", "0"},
                                   {"-9", "-9"},
                                   {"-9999.0", "-9999.0"},
                                   {"-99.99", "-99.99"}}) {
    const std::string text = twoDays + "2024-01-05," + cell;
    const std::string advice = "say --missing "s + mark + " if it does, or --missing none if";
    says(text, advice.c_str());
    says(text, advice.c_str(), {.missing = {"ND"}, .order = Order::oldestFirst});
    settles(text, "7 1", {.missing = {mark}});
  }
  settles(twoDays + "2024-01-05,0\n2024-01-06,-99", "7 1 0 -99", {.missing = {"none"}});
  settles(twoDays + "2024-01-05,0", "7 1 0", strict);
  settles(twoDays + "2024-01-05,-90\n2024-01-06,-0.9\n2024-01-07,99", "70 10 -900 -9 990 e-1");
}

TEST(Missing, MinusOneAndNinesAreRefusedInAnyTable) {
  for (const char* mark : {"-1", "-1.00", "-999"}) {
    for (const char* top :
         {"Day,Close\n1,7\n2,", "Open,Close\n9,7\n9,", "Date,Close\n2024-01-02,7\n2024-01-03,"}) {
      says(top + std::string(mark), ("say --missing "s + mark).c_str());
      settles(top + std::string(mark), "7", {.missing = {mark}});
    }
  }
  settles("Day,Close\n1,-1\n2,-999", "-1 -999", {.missing = {"none"}});
  settles("Day,Close\n1,-10\n2,-0.1\n3,1", "-100 -1 10 e-1");
  settles("Close\n-1\n-999", "-1 -999");
}

TEST(Missing, WithoutDatesAZeroIsAPrice) {
  for (const char* text :
       {"7,0", "7\n0", "[7\n0]", "Close\n7\n0.0", "Day,Close\n1,7\n2,0",
        "Day,Close\nDay 10,7\nDay 11,0", "Time,Close\n1,7\n2,0", "Month,Close\nMarch,7\nApril,0"})
    settles(text, "7 0");
  settles("Tag,Close\nMontag,7\nDienstag,0", "7 0", fileOrder);
  settles("Tag,Close\n1a,7\n1b,0", "7 0", fileOrder);
}

TEST(Missing, AZeroIsDoubtfulBesideAnyCalendar) {
  for (const char* text : {"Year,Month,Close\n2024,1,7\n2024,2,0", "Year,Close\n1,7\n2,0",
                           "Jahr,Close\n2023,7\n2024,0", "Day,Close\nMar 5,7\nMar 6,0",
                           "Tag,Close\n45292,7\n45293,0", "Date,Close\n5/3,7\n6/3,0"}) {
    says(text, "--missing 0", fileOrder);
  }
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
  InputOptions options;
  says(text, "\"Kurs\"", options);
  options.column = {"Kurs"};
  says(text, "--newest-first", options);
  options.order = Order::newestFirst;
  says(text, "--missing", options);
  options.missing.emplace_back("ND");
  says(text, "--missing 0", options);
  options.missing.emplace_back("0");
  reads(text, "7 5", options);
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

TEST(Rows, APriceUnderTheTableIsNeverPassedOver) {
  for (const InputOptions& options : {InputOptions{}, fileOrder}) {
    for (const char* row : {"Now,9 (delayed)", ",9 (as of noon)", "Now,9 at noon", "Now,about 9",
                            "2024-01-05;9", "2024-01-05\t9", "2024-01-05 9", "AB|2024-01-05|9"}) {
      refuses(twoDays + row + "\n", "line 4:", options);
    }
    refuses(twoDays + "2024-01-05;9\n2024-01-06,3", "line 4: \"2024-01-05;9\" has another",
            options);
  }
  settles(twoDays + ",2024 is an estimate\n2024-01-05 was a holiday\n", "7 1");
}

TEST(Rows, ALastOneThatWasCutOffIsRefused) {
  const std::string top = "Date,Close,Volume\n2024-01-02,170,5\n2024-01-03,110,6\n";
  const std::string last = "2024-01-04,150";
  for (std::size_t size = 1; size <= last.size(); ++size) {
    const std::string left = last.substr(0, size);
    refuses(top + left, ("line 4: \"" + left + "\" looks cut off").c_str());
  }
  settles(top + "2024-01-04\n", "170 110");
  settles("Date,Close,Note\n2024-01-02,7\n2024-01-03,1,split\n2024-01-04,5", "7 1 5");
}

std::string daysAt(const std::string& price, int count) {
  std::string text = "Day;Close\n";
  for (int day = 1; day <= count; ++day) text += std::to_string(day) + ";" + price + "\n";
  return text;
}

TEST(Rows, ACutInsideTheLastPriceIsRefusedWhereItShows) {
  for (const char* cut : {"31;7.2", "31;7.", "31;7", "31;\n32;7.2"})
    says(daysAt("7.25", 30) + cut, "looks cut off");
  says(daysAt("7,25", 30) + "31;7,2", "looks cut off");
  for (const std::string& whole :
       {daysAt("7.25", 30) + "31;7.2\n", daysAt("7.25", 29) + "30;7.2",
        daysAt("7.25", 30) + "31;7.125\n32;7.2", daysAt("107.25", 30) + "31;99.25",
        daysAt("107", 30) + "31;5", daysAt("7.25", 30) + "31;NA",
        daysAt("7.25", 30) + "31;\"7.2\""}) {
    EXPECT_TRUE(notesOn(whole).ends_with("in the file's order|")) << whole;
  }
}

TEST(Rows, NothingWithALineEndIsCutOff) {
  settles("Date,Close,Note\n2024-01-02,7,split\n2024-01-03,1,results\n2024-01-04,5\n", "7 1 5");
}

TEST(Rows, APriceThatMayHaveSpilledIntoTheNextColumnIsRefused) {
  const std::string top = "Date,Close,Note\n2024-01-02,";
  refuses(top + "980\n2024-01-03,1,150.5\n2024-01-04,970", "line 3: \"2024-01-03,1,150.5\" has 3");
  refuses(top + "980,\n2024-01-03,1,050", "line 3: \"2024-01-03,1,050\" has 3");
  settles(top + "980\n2024-01-03,\"1\",150", "980 1");
  settles(top + "980,140\n2024-01-03,1,150", "980 1");
}

TEST(Rows, ATotalIsNeverAPrice) {
  for (const InputOptions& options : {InputOptions{}, fileOrder}) {
    settles(twoDays + "Total:,8\nAverage,4", "7 1", options);
    refuses(twoDays + "Summe,8", "line 4: \"Summe,8\" looks like a totals row", options);
    refuses(twoDays + ",8", "line 4: \",8\" looks like a totals row", options);
    refuses(twoDays + "Subtotal,8\n2024-01-05,3", "line 4: \"Subtotal,8\" looks like", options);
  }
  reads("Open,Close\n1,7\n2,1\n,5", "7 1 5");
  reads("Day,Price\nMon,7\nTue,1\nTOTAL,8", "7 1", fileOrder);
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
    says(text, "JSON");
  }
}

}  // namespace
}  // namespace trading::cli
