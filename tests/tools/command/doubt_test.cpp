// A value that could change the total is settled by the file, or refused.
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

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

TEST(Json, ObjectsAndNestedArraysAreNamed) {
  for (const char* text :
       {R"({"close": [7, 1]})", "[[1, 7], [2, 1]]", "[\n {\"c\": 7}\n]", R"({"7": 1})"}) {
    says(text, "JSON");
  }
}

TEST(DecimalMark, IsSettledByAnyOtherAmountButNotByAName) {
  const std::string top = "Date;Stand;Close\n02.01.2024;";
  for (const char* cell : {"9.5", "1.25%"}) settles(top + cell + ";1.015", "1015 e-3");
  says(top + "v1.5;1.015", "--decimal-mark");
  says("Close\n985\n1.015", "--decimal-mark");
}

TEST(Gaps, ARefusalSaysHowToWriteTheList) {
  says("1,5 2,5", "put each price in quotes");
  says("1 200; 1 300", "write them without spaces");
}

TEST(Gaps, WhatCannotBeThousandsSeparates) {
  settles("1,200.5", "10 2005 e-1");
  settles("1,200.5,1,300.5,7", "10 2005 10 3005 70 e-1");
  settles("100,200.5,100,300.5", "1000 2005 1000 3005 e-1");
  settles("7,0.5", "70 5 e-1");
  settles("7 05", "7 5");
  settles("100 050 007", "100 50 7");
  settles("7 1000; 3", "7 1000 3");
}

TEST(Missing, AMarkHidesNoOtherCell) {
  settles("7.5 -999 1.5", "75 15 e-1", {.missing = {"-999"}});
  refuses("7 x", "line 1: \"x\" is not a number", {.missing = {"ND"}});
  settles("Day,Close\n1,-12\n2,7", "-12 7");
  settles("Tag,Close\n20,7\n21,0", "7 0");  // these are no years
}

TEST(Advice, OnACellThatIsNoNumberFitsTheCell) {
  says(twoDays + "2024-01-05,ND", "name it with --missing; if the price is in another column");
  for (const char* price : {"$1 200.50", "1 200 000", "- 5"})
    says(twoDays + "2024-01-05," + price, "is not a number, as it has a space inside");
  says(twoDays + "2024-01-05,12 kr", "is not a number; if the price is in another column");
  EXPECT_EQ(outcome("7 4x", {}), "line 1: \"4x\" is not a number");
}

}  // namespace
}  // namespace trading::cli
