// Which rows are data. One that may hold a price is never passed over.
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

TEST(Preamble, ASettingIsPassedOverWithANote) {
  const std::string rows = "2024-01-02;2,5\n2024-01-03;1,5\n";
  for (const InputOptions& options : {InputOptions{}, fileOrder}) {
    for (const char* top :
         {"Digits;2\n", "Name;Fund\nDigits;2\n", "Scale;100\nTag;Kurs\n", "2;2,5\nDate;Close\n"})
      settles(top + rows, "25 15 e-1", options);
  }
  settles("Name;Fund\nDigits;2\n" + rows, "25 15 e-1", column("Fund"));
  EXPECT_NE(notesOn("Digits;2\n" + rows).find("passed over \"Digits;2\""), std::string::npos);
  reads("Scale,100,\n0,2024-01-02,7\n1,2024-01-03,1", "7 1", column("3"));
}

TEST(Preamble, APriceIsNeverPassedOver) {
  const std::string rows = "\n2024-01-03;11\n2024-01-02;17\n";
  for (const InputOptions& options : {InputOptions{}, newestFirst}) {
    for (const char* top :
         {"Date;Close\nnow;90", "Date;Close\n;9 (live)", "Tag;Kurs\nHeute;12,5",
          "Date;Close\nnow;about 9", "Date;Close\nnow;90\nearlier;", "Date;Close\n2024-01-04,9"}) {
      refuses(top + rows, "line 2:", options);
    }
  }
  refuses("Tag;Kurs\nHeute;90" + rows, "line 2: \"Heute;90\" may hold a price", column("Kurs"));
}

TEST(Preamble, IsNotFoundWhereTheDatesAreOnlyRemarks) {
  settles("Day,Close,Split\n1,7,\n2,1,2024-01-03\n3,5,2024-01-04", "7 1 5", fileOrder);
  settles("Tag,Kurs,Notiz\nMo,7,\nDi,1,seit 2.1.\nMi,5,", "7 1 5", fileOrder);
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
                            "2024-01-05;9", "2024-01-05\t9", "2024-01-05 9"}) {
      refuses(twoDays + row + "\n", "line 4:", options);
    }
    refuses(twoDays + "2024-01-05;9\n2024-01-06,3", "line 4: \"2024-01-05;9\" may lack a", options);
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
  says(top + "980\n2024-01-03,1,150.5\n2024-01-04,970,up\n2024-01-05,960,down",
       "put quotes around any price that has a comma");
  for (const char* first : {"980", "980,"})
    refuses(top + first + "\n2024-01-03,1,050", "line 3: \"2024-01-03,1,050\" has 3");
  settles(top + "980,\n2024-01-03,\"1\",050", "980 1");
  settles(top + "980,140\n2024-01-03,1,150", "980 1");
}

TEST(Rows, ATotalIsNeverAPrice) {
  for (const InputOptions& options : {InputOptions{}, fileOrder}) {
    settles(twoDays + "Total:,8\nAverage,4", "7 1", options);
    refuses(twoDays + "Summe,8", "line 4: \"Summe,8\" looks like a totals row", options);
    refuses(twoDays + "Min,1\nMax,7", "line 5: \"Max,7\" looks like a totals row", options);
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
  refuses("Date,Close\n2024-01-02,1,207,\n2024-01-03,1,208,\n", "line 2:");
  refuses("Date,Close,Volume\n2024-01-02,1,207,\n2024-01-03,990,5\n2024-01-04,1,208,", "line 2:");
  settles("Date,Close\n2024-01-02,7,\n2024-01-03,1,", "7 1");
}

TEST(Preamble, AnyOtherNumberMayBeAPrice) {
  const char* const refusal = "may hold a price";
  says("Date;Close\nnow;900\n2024-01-03;11\n2024-01-02;17", refusal, column("2"));
  says("Heute;12\n2024-01-03;11,5\n2024-01-02;17,5", refusal);
  says("Heute;9\n2024-01-03;7\n2024-01-02;1", refusal);
  says("Heute;90\n2024-01-03;11,5\n2024-01-02;17,5", refusal);
  says("Date;Close\nnow;9\n2024-01-03;11,5\n2024-01-02;17,5", refusal);
  settles("Date,Close\n,Q1 estimate\n2024-01-02,7\n2024-01-03,1", "7 1");
  settles("Day,Close\nin dollars,\n1,7\n2,1", "7 1");
}

TEST(Preamble, EndsWithinTwoHundredRows) {
  std::string titles;
  for (int row = 0; row < 198; ++row) titles += "A title\n";
  settles(titles + twoDays, "7 1");
  refuses(titles + "A title\nA title\n" + twoDays, "line 1:");
}

TEST(Rows, OneWithoutAPriceMayHaveAnyWidthOrNoDate) {
  settles("2024-01-02,7\n2024-01-03,,\n2024-01-04,1", "7 1");
  settles("Date,Close,Note\n2024-01-02,7,\n,,holiday\n2024-01-04,1,", "7 1");
}

TEST(Rows, ATotalIsKnownInTheFirstColumnAndInThatOfTheDates) {
  const std::string top = "Nr,Date,Close\n1,2024-01-02,7\n2,2024-01-03,1\n";
  for (const char* row : {"Total,,8", ",Total,8"}) settles(top + row, "7 1");
  refuses("Open,Close\n9,7\n8,1\nSumme,8", "line 4: \"Summe,8\" looks like a totals row");
}

TEST(Rows, WithoutDatesOnlyTextThatStandsAloneIsAFootnote) {
  const std::string top = "Day,Close\nMonday,7\nTuesday,1\n";
  for (const char* footer : {",Q1 estimate", "Acme"}) settles(top + footer, "7 1");
  refuses(top + "Wednesday,Q1 estimate", "line 4: \"Q1 estimate\" is not a number");
  refuses(twoDays + ",1O", "line 4:");
}

TEST(Header, MayHoldDigits) {
  settles("Date,7203\n1,7\n2,1", "7 1");
  settles("Index,points\nDate,S&P 500\n1,7\n2,1", "7 1");
  settles("Index,points\nDay,S&P 500\n1,7\n2,1", "7 1", column("S&P 500"));
  settles("Acme,daily,prices\nDay,S&P 500\n1,7\n2,1", "7 1");
  settles("Day,S&P 500\n1,700\n2,100", "700 100");
  settles("Tag,0\n2024-01-02,7\n2024-01-03,1", "7 1");
}

TEST(Header, IsNeverARowOfPrices) {
  settles("Profit,Close\n0,1\n0,5\n4,3", "1 5 3", fileOrder);
  settles("2,5\n3,7", "5 7", column("2"));
}

TEST(Header, IsAloneOnlyIfNoPriceCouldBeLost) {
  reads("Open,Close\n", "", column("2"));
  refuses("7\n1\nDate,Close", "line 3:");
  std::string titles;
  for (int row = 1; row < 200; ++row) titles += "Acme\n";
  refuses(titles + twoDays, "line 1:");
}

TEST(Preamble, IsToldFromTheDataByItsWidthOrByTheDates) {
  settles("Acme,daily,100\nMon,7\nTue,1", "7 1");
  settles("Decimals;2\n20240102;7.5\n20240103;1.5", "75 15 e-1");
  // A few dates among the notes do not make a preamble of the rows above them.
  settles("Note,Close\n,7\n2024-01-03,1\n2024-01-04,5\n,3\n,6\n,4", "7 1 5 3 6 4", fileOrder);
  settles("Note,Close\n,7\n,1\n2024-01-04,5\n,3\n,6", "7 1 5 3 6", fileOrder);
}

TEST(SingleColumn, IsNotTakenForATable) {
  refuses("7\n2024-01-02", "line 2: \"2024-01-02\" is not a number");
  reads("20240101,\n20240102", "20240101 20240102");
  for (const char* text : {"Acme shares\nno data", "Acme\n7\n9 kr"})
    says(text, "if it is a header");
}

TEST(SingleColumn, IsNotWhatATableWithGapsIsTakenFor) {
  reads("1,7.5\n2,\n3,1.5", "75 15 e-1");
  reads("Acme\n1,7\n2,1", "7 1", column("2"));
  reads("Mon\t7\n\t1\nWed\t5", "7 1 5", fileOrder);
  reads("0\t1\n7.5\t2\n\t1", "2 1", {.column = {"2"}, .order = Order::oldestFirst});
  reads("0\t1\nMon\t7\n\t1", "7 1", fileOrder);
}

}  // namespace
}  // namespace trading::cli
