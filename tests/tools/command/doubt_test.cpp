// A column, a row or a value that could change the total is settled by the file, or refused.
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

TEST(Column, OfPlainNumbersIsNotTakenBesideOtherAmounts) {
  for (const auto& [one, other] : {std::pair("CHF 7", "CHF 1"),
                                   {"7 kr", "1 kr"},
                                   {"7p", "1p"},
                                   {"2 007,5", "2 001,5"},
                                   {"2007 kr", "2001 kr"}}) {
    const std::string text =
        "Date;Kurs;Antal\n2024-01-02;"s + one + ";8\n2024-01-03;" + other + ";9";
    refuses(text, ("line 1: \"Date;Kurs;Antal\" has amounts such as \""s + other).c_str());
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

TEST(Column, ASecurityThatChangesIsRefused) {
  for (const char* name : {"Symbol", "TICKER", "isin"}) {
    const std::string top = "Date,"s + name + ",Close\n2024-01-02,AB,7\n2024-01-03,,1\n";
    settles(top + "2024-01-04,AB,5", "7 1 5");
    for (const InputOptions& options : {InputOptions{}, fileOrder})
      refuses(top + "2024-01-04,CD,5", "line 4: \"CD\" is another security than \"AB\"", options);
  }
}

TEST(Column, Names) {
  settles("Date,Open Price,Close Price\n2024-01-02,9,7", "7");
  for (const char* header : {"Date,0", ",0", "Tag,0", "Date,7203"}) {
    settles(header + "\n2024-01-02,7\n2024-01-03,1"s, "7 1");
  }
  settles("Date,0,1\n2024-01-02,7,8\n2024-01-03,1,2", "7 1", column("0"));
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
  settles("Name,Close\nA,19999999\nB,20000101\nC,20000102", "19999999 20000101 20000102",
          fileOrder);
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

TEST(Missing, WithoutDatesAZeroIsAPrice) {
  for (const char* text : {"7,0", "7\n0", "[7\n0]", "Close\n7\n0.0", "Day,Close\n1,7\n2,0"})
    settles(text, "7 0");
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

TEST(Rows, ACutInsideTheLastPriceIsRefusedWhereItShows) {
  const std::string top = "Date,Close\n2024-01-02,170\n2024-01-03,110\n2024-01-04,";
  refuses(top + "15", "line 4: \"2024-01-04,15\" looks cut off");
  settles(top + "15\n", "170 110 15");
  settles(top + "95", "170 110 95");
  std::string many = "Day,Close\n";
  for (int day = 1; day <= 10; ++day) many += std::to_string(day) + ",7.25\n";
  refuses(many + "11,7.2", "line 12: \"11,7.2\" looks cut off");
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
