// Which column holds the price, and which the security.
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
  settles("Date,Close\n2024-01-02 close,7\n2024-01-03 close,1", "7 1", fileOrder);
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
      "Date,Kurs,Note\n2024-01-02,7,Q3 gain\n2024-01-03,1,\n2024-01-04,5,\n2024-01-05,3,Q4 loss",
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
  for (const char* name :
       {"Symbol", "TICKER", "isin", "Stock", "Name", "Company", "Security", "Instrument", "Product",
        "Code", "Asset", "Coin", "Fund", "Pair", "Commodity", "Stock Symbol", "ticker_id"}) {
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

TEST(Column, MayBeNamedPrices) {
  for (const char* text : {"prices,gain\n1,0\n2,1", "prices\n1\n2", "Open,Prices\n9,1\n8,2"})
    settles(text, "1 2");
  settles("Prices,Last\n9,7\n8,1", "7 1");
  settles("prices\n7,5\n1,5", "75 15 e-1", column("prices"));
  settles("prices\n7,5\n1,5", "75 15 e-1", comma);
}

TEST(Column, IsNotNamedByATitleThatSaysPrices) {
  for (const char* top : {"Prices\nDay,Kurs", "Prices,\nTag,Kurs", "Prices,\n,Kurs", "Prices,",
                          "Prices, in USD\nTag,Kurs", "Prices, daily, 2024\nTag,Kurs"}) {
    settles(top + "\n1,7\n2,1"s, "7 1");
  }
  settles("Prices\nMon,7\nTue,1", "7 1");
  says("Prices\n1,7\n2,1", "may be one number or a row of a table");
}

TEST(Column, NamedForAQuantityIsNeitherThePriceNorALabel) {
  for (const char* name : {"Volume", "Vol.", "Shares", "QTY", "quantity"}) {
    const std::string text = "Date,Kurs,"s + name + "\n2024-01-02,,900\n2024-01-03,,950";
    says(text, "but a quantity; choose with --column");
    settles(text, "900 950", column(name));
    settles(name + ",Close\n9,7\n8,1"s, "7 1");
  }
}

TEST(Column, AZeroAboveNothingButDecimalsMayBeAHeader) {
  for (const char* text :
       {"0\n7.5\n1.0", "0\n7,5\n1,5\n", "0\n\"\"\n1e-05", "0\t1\n1\t7.5\n2\t\n3\t1.0"})
    says(text, "may be a header");
  refuses("0,1\n1,7.5\n2,1.5", "line 1: \"0,1\" may be a header", column("2"));
  settles("0\n7.5\n1.5", "75 15 e-1", column("0"));
  settles("0\n7.5\n1.5", "75 15 e-1", {.missing = {"0"}});
  for (const char* text : {"0.0\n7.5\n1.0", "0\n7.5\n1", "Close\n0\n7.5\n1.0", "[0, 7.5, 1.0]"})
    settles(text, "0 75 10 e-1");
  settles("0\nNA", "0");
  settles("0\t1\n1\t7.5\n2\t1", "10 75 10 e-1");
  settles("0\t1\n1\t\n2\t", "1");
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

TEST(Column, AmountsToTheRightMayBeThePricesToo) {
  says("Date,Antal,Kurs\n2024-01-02,8,7 kr\n2024-01-03,9,1 kr", "such as \"1 kr\"");
}

TEST(Column, OneOfDatesOrOfNothingIsNoPrice) {
  for (const char* text :
       {"Last,Kurs\n2024-01-02,7\n2024-01-03,1", "Tag,Kurs\n20240103,1\n20240102,7",
        "Date,Kurs\n45292,7\n45295,1", "Date,Kurs,Note\n2024-01-02,7,\n2024-01-03,1,"}) {
    settles(text, "7 1");
  }
  settles("Date,Kurs\n2024-01-02,2024.12\n2024-01-03,2023.11", "202412 202311 e-2");
}

TEST(Column, IsDescribedByItsNamesButNotByATitle) {
  says("Acme,,\nA,B,C\nx,,z\n1,2,3", "from 1 \"A\" \"x\", 2 \"B\", 3 \"C\" \"z\"");
  says("A,,\n1,2,3", "from 1 \"A\", 2, 3");
  settles("-,*\n1,7", "7", column("*"));
  settles("Price,Date,Price,Open\nTicker,,AB,AB\n0,2024-01-02,7,9", "7");
}

TEST(Column, ARowWithoutAPriceHasNoSecurity) {
  settles("Date,Symbol,Close\n2024-01-02,AB,7\n2024-01-03,closed,\n2024-01-04,AB,1", "7 1");
}

TEST(Column, AnEmptyCloseIsNotReplacedByAnother) {
  reads("Date,Close,Open\n2024-01-02,,7\n2024-01-03,,1", "");
}

TEST(Column, DatesAreKnownWithTheDayOrTheMonthFirst) {
  settles("Day,Price,Saved\n22/01/2024,7,2024-02-02\n23/01/2024,1,2024-02-01", "7 1");
  settles("Day,Price,Saved\n01/22/2024,7,2024-02-02\n01/23/2024,1,2024-02-01", "7 1");
}

}  // namespace
}  // namespace trading::cli
