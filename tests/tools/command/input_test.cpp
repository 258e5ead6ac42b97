// Each form of input, with what it must read as or why it must be refused.
#include "input/stages.hpp"
#include "tests/tools/command/reading.hpp"

namespace trading::cli {
namespace {

TEST(Text, EncodingsAndLineEnds) {
  reads(
      "\xEF\xBB\xBF"
      "7\r\n1\r5\n",
      "7 1 5");
  reads(
      "\xFF\xFE"
      "7\0\n\0\xAC\x20"
      "1\0"s,
      "7 1");
  reads(
      "\xFE\xFF\0"
      "7\0\r\0\n\0"
      "1"s,
      "7 1");
  reads("Date,Cl\xF4ture\n1,7\n2,1", "7 1");
  refuses(
      "\xFF\xFE"
      "7\0\n\0"
      "1"s,
      "line 2: \"\" is followed by broken UTF-16");
  refuses("\xFF\xFE\x3D\xD8\x00\xDE"s, "line 1: \"\U0001F600\" holds no prices");
  refuses("7\r\n\r\n1\rx", "line 4: \"x\" is not a number");
}

TEST(Text, OnlyLettersHaveACase) { EXPECT_EQ(normalizeHeader("@AZ[09"), "@az[09"); }

TEST(Text, CommentsAndFences) {
  reads("# from memory\n```text\n7\n\n  // 9\n1\n```\n", "7 1");
  reads("[7,\n # open\n // 9]\n 1]; // done", "7 1");
  reads("#\n7\n1", "7 1");
  reads("#,Close\n1,7\n2,1", "7 1");
  refuses("```[7,1]```", "line 1: \"```[7\" is not a number");
  reads("7\n1\n  ", "7 1");
}

TEST(Text, AFenceHidesNoPrices) {
  for (const char* fence : {"````", "``` json ", "```c++", "```python3", "```c#", "```utf8csv"})
    reads(fence + "\n7 1\n```"s, "7 1");
  for (const char* text :
       {"```prices = [7,1]```", "``` 7 1 ```", "```csv 7 1\n```", "``` 7\n1\n5\n```"}) {
    refuses(text, "line 1: \"```");
  }
}

TEST(Text, NothingIsAnEmptyListButJunkIsNot) {
  for (const char* text :
       {"", " \n", "[]", "prices = {};", "Close", "Date,SP500\n", "Oil\nDate;WTI\n;\n"}) {
    reads(text, "");
    EXPECT_EQ(notesOn(text), "the input holds no prices|");
  }
  refuses("Access denied", "line 1: \"Access denied\" holds no prices");
  refuses("<html>\n<p>Sorry, no</p>", "line 1: \"<html>\" is not a price");
  refuses("Date,Close\nno data", "line 1:");
  says("\"\"", "holds no prices");
  refuses("PK\3\4workbook", "line 1: \"PK\" is binary data");
  refuses("%PDF-1.7", "line 1: \"%P\" is binary data");
  refuses("[a,date,b]", "line 1: \"a\" is not a number");
  refuses("7\0\n\0"s, "line 1: \"\\x00 \" is binary data");
}

TEST(Text, RefusalsShowNoControlCodesAndNoWallOfText) {
  refuses("1 \x1B[2J", "line 1: \"\\x1B[2J\" is not");
  refuses("1 é\xC2\x9B€\xE9\xE2\x82", R"(line 1: "é\xC2\x9B€\xE9\xE2\x82" is not)");
  EXPECT_NE(notesOn("Date,\xFF\a\n2024-01-02,7").find(R"("\xFF\x07")"), std::string::npos);
  EXPECT_EQ(inQuotes("a\tb\x7F"), R"("a b\x7F")");
  const std::string start(58, 'x');
  EXPECT_EQ(inQuotes(start + std::string(10'000, 'y')), '"' + start + "yy...\"");
  EXPECT_EQ(inQuotes(start + "€"), '"' + start + "...\"");  // no character is cut in two
  EXPECT_TRUE(inQuotes(std::string(100, '\x80')).ends_with(R"(\x80...")"));
  EXPECT_EQ(inQuotes(start), '"' + start + '"');
}

TEST(List, Forms) {
  for (const char* text :
       {"7,1,5", "7 1\t 5", "7;1;5;", "7, 1, 5,", "[7,1,5]", "{ 7, 1, 5 };",
        "prices = [\n 7,\n 1, 5,\n]", "int prices[] = {7,1,5};", R"(["7", '1', 5])", "7\n1\n5",
        "7,\n1,\n5", "price\n7\n\"1\"\n5", "7,null,1,,5", "prices =\n[7, 1, 5] ;"}) {
    reads(text, "7 1 5");
  }
  refuses("[7,1\n", "line 1: \"[7,1\" lacks its closing bracket ]");
  refuses("[7,1]\n[5]", "line 2: \"[5]\" comes after the end");
  refuses("[7,\n\"1]", "line 2: \"\"1]\" has no closing quote");
  refuses("7 1 5", "line 1: \"7 1 5\" starts a plain list", column("2"));
  reads("7 1 5", "7 1 5", column("1"));
  EXPECT_EQ(notesOn("7,,1"), "missing prices skipped: 1|");
}

TEST(List, ThePlainShortcutChangesNothing) {
  std::vector<std::string> texts{""};
  for (std::size_t next = 0; texts[next].size() < 6; ++next) {
    for (const char c : "07, \n[]"s) texts.push_back(texts[next] + c);
  }
  for (const std::string& text : texts) {  // a comment at the end turns the shortcut off
    if (outcome(text, {}).ends_with("end its line, or remove it")) continue;  // the comment would
    ASSERT_EQ(outcome(text, {}), outcome(text + "\n# .", {})) << text;
    if (outcome(text, {}).starts_with("line")) continue;
    ASSERT_EQ(notesOn(text), notesOn(text + "\n# .")) << text;
  }
}

TEST(List, TheKatasOwnInputTakesThePlainShortcut) {
  for (const char* text : {"7,1", "7, 1", "7 1", "7\n1\n", "prices = [7,1]"})
    EXPECT_EQ(readPlainList(text), (std::vector<Price>{7, 1})) << text;
  says("7,4294967297", "is too large");
  EXPECT_FALSE(readPlainList("980, 1 300"));  // the other stages look into a mix of gaps
}

TEST(List, ABracketInATablesHeaderStartsNone) {
  for (const char* text :
       {"Day,P=[$]\n1,7\n2,1", "Day;P=[$]\n1;7\n2;1", "Acme\nP=[$]\nDay,P\n1,7\n2,1"})
    reads(text, "7 1");
}

TEST(List, CommasSeparate) {
  reads("1,200", "1 200");
  reads("1,200,1,300", "1 200 1 300");
  reads("7,1, 5,3,6", "7 1 5 3 6");
  reads("3,-2,5", "3 -2 5");
  reads("1,2,null,3,4", "1 2 3 4");
  reads("99.5,99,100", "995 990 1000 e-1");
  reads("[7,1,\n5,3]", "7 1 5 3");
  reads("[100,200,\n300,400]", "100 200 300 400");
  reads("$7,$1", "7 1");
  reads(R"(["1,200.5", "1,300"])", "12005 13000 e-1");
}

TEST(List, CommasThatMayBeInsideNumbersAreRefused) {
  for (const char* text : {"2,000,2,050", "1,5 2,5", "1,5;2", "1,5, 2,5", "1,200, 1,300",
                           "$1,200.50", "$999.50,$1,200.25", "1,200.50,1,210.25", "1.200,5 1.300,5",
                           "[1,200,\n1,300]", "[1,5\n2,5]"}) {
    says(text, "may be one number or several");
  }
}

TEST(SingleColumn, OnlyAPriceNameIsAHeader) {
  reads("Adj Close\n7\n1", "7 1");
  reads("Kurs\n7\n1", "7 1", column("KURS"));
  refuses("Kurs\n7\n1", "line 1: \"Kurs\" is not a price");
  refuses("7O\n1\n5", "line 1: \"7O\" is not a price");
  refuses("7O,\n1,\n5,", "line 1: \"7O\" is not a price");
  refuses("7\n1", "line 1: \"7\" starts a plain list", column("Close"));
}

TEST(SingleColumn, OrTable) {
  refuses("3,5\n4,25", "line 1: \"3,5\" may be one number or a row");
  refuses("1 200,5\n1 300,5", "line 1: \"1 200,5\" may be one number or a row");
  reads("3,5\n4,25", "350 425 e-2", comma);
  reads("3,5\n4,25", "5 25", column("2"));
  reads("3,5\n4,25", "3 4", column("1"));
  reads("1,200.5\n1,300", "12005 13000 e-1", point);
  reads("999.5\n1,300", "9995 13000 e-1");
  reads("Close\n3,5\n4,25", "350 425 e-2");
  refuses("Close\n3,5 kr\n4,25 kr", "line 2: \"3,5 kr\" is not a number");
}

TEST(Table, SeparatorsAndQuotes) {
  reads("Date\tClose\n2024-01-02\t7\n2024-01-03\t1", "7 1");
  reads("Date;Close\n2024-01-02;7,5\n2024-01-03;1,5", "75 15 e-1");
  reads("Date,\tClose\n2024-01-03,\t1\n2024-01-02,\t7", "7 1");
  reads("Day,Kurs,Tags\n2024-01-02,7,1;a;2\n2024-01-03,1,3;b;4", "7 1", column("2"));
  reads("Note,Close\n\"a, \"\"b\"\"\n# c\", \"7\" \n5\" disk,1\n\"open,5", "7 1 5", fileOrder);
}

TEST(Table, TitlesHeadersAndEmptyRows) {
  reads("Acme, Inc., daily\nRows,2\n\nDate,Open,Close\n,,\n2024-01-02,9,7\n2024-01-03,9,1\n,,",
        "7 1");
  reads("Year,2024,\nDate,Open,Close\n,,USD\n2024-01-02,9,7", "7");
  reads("Price,Close\nTicker,ACME\nDate,\n2024-01-02,7", "7");
  reads("Acme\n2024-01-03,1\n2024-01-02,7", "7 1");
  reads("Date,Close,Note\n2024-01-01,7\n2024-01-02,1,up\n2024-01-03,5,up", "7 1 5");
  refuses("2024-01-02,7\nDate,Close\n2024-01-03,1", "line 1: \"2024-01-02,7\" stands above");
}

TEST(Table, AMistypedFirstPriceIsNoHeader) {
  refuses("Date,Close\n2024-01-02,7O\n2024-01-03,1", "line 2: \"7O\" is not a number");
  refuses("Name,Close\nA,7O\nA,1", "line 2: \"7O\" is not a number");
  reads("Acme,\nSP500,Name\n7,A", "7");
}

TEST(Table, AnUnquotedThousandIsCaught) {
  refuses("Date,Close\n2024-01-02,1,207.5", "line 2: \"2024-01-02,1,207.5\" has 3 fields");
  refuses("Date,Close,\n2024-01-02,1,207.5,", "line 2:");
  refuses("2024-01-01,999\n2024-01-02,1,207\n2024-01-03,1,208", "line 1:", column("2"));
}

TEST(Table, ChoosesThePriceColumn) {
  reads("Last,Price,Adj Close,Close/Last,Close\n1,2,3,4,5", "5");
  reads("Last,Price,adj_close,close/last\n1,2,3,4", "4");
  reads("Last,Price,<ADJ CLOSE>\n1,2,3", "3");
  reads("Last,PRICE\n1,2", "2");
  reads("Open,Last\n1,2", "2");
  reads("Name,Time,WTI\nx,1,7", "7");
  reads("Tag,WTI\nx,7\n3,1\ny,5", "7 1 5", fileOrder);
  reads("A,B\n1,2", "2", column("b"));
  reads("A,B\n1,2", "1", column("1"));
  refuses("A,B\n1,2",
          "line 1: \"A,B\" has several columns of numbers; choose with --column NAME or --column N "
          "from 1 \"A\", 2 \"B\"");
  refuses("A,B\n1,2", "line 1: \"A,B\" has no column \"3\"", column("3"));
  refuses("Close,Close\n1,2", "line 1: \"Close,Close\" has several columns named");
  refuses("Date,A\n2024-01-02,x", "line 1: \"Date,A\" has no column of numbers");
}

TEST(Table, SeesAColumnThatStartsLate) {
  std::string text = "Time,A,B\n";
  for (int row = 0; row < 1000; ++row) text += std::to_string(row) + ",5,\n";
  refuses(text + "1000,5,6", "line 1: \"Time,A,B\" has several columns");
}

TEST(Dates, EverySpellingRunsBothWays) {
  const std::pair<std::string, std::string> spellings[] = {
      {"2023-12-31", "2024-01-02"},
      {"2000-02-28", "2000-02-29"},
      {"2023/9/30", "2023/10/1"},
      {"2023-12", "2024-01"},
      {"12/2023", "01/2024"},
      {"31.01.2024", "01.02.2024"},
      {"12/31/99", "1/2/00"},
      {"30-Sep-2024", "1-Oct-2024"},
      {"Sept 30th, 2024", "October 1st, 2024"},
      {"Dec 2023", "Jan 2024"},
      {"Sun, 31 Dec 2023", "Mon, 1 Jan 2024"},
      {"20231231", "20240102"},
      {"2024-01-02T09:30:00.25Z", "2024-01-02T09:30:00.5Z"},
      {"1/2/2024 12:30 AM", "1/2/2024 1:00 AM"},
      {"1/2/2024 11:00 am", "1/2/2024 1:00 pm"},
      {"2024-11-03 01:30-04:00", "2024-11-03 01:00-05:00"}};
  for (const auto& [early, late] : spellings) {
    reads("When;Close\n" + early + ";7\n" + late + ";1", "7 1");
    reads("When;Close\n" + late + ";1\n" + early + ";7", "7 1");
  }
  reads("Timestamp,Close\n1700000000,1\n1699999999.5,7", "7 1");
}

TEST(Dates, DayFirstMattersOnlyIfItTurnsTheOrder) {
  reads("Date,Close\n01/02/2024,7\n01/03/2024,1", "7 1");
  reads("Date,Close\n01/02/2024,7\n02/01/2024,1\n02/13/2024,5", "7 1 5");
  refuses("Date,Close\n01/02/2024,7\n02/01/2024,1", "line 2: \"01/02/2024\" starts dates whose");
}

TEST(Dates, FollowTheirPrices) {
  std::string text = "Date,Close\n2024-01-04,1\n2024-01-03,NA\n2024-01-02,7";
  EXPECT_EQ(readSeries(text, withDates).dates,
            (std::vector<std::string_view>{"2024-01-02", "2024-01-04"}));
  EXPECT_TRUE(readSeries(text, {}).dates.empty());
  refuses("7 1", "line 1: \"7\" stands beside no label to show", withDates);
}

TEST(Numbers, Spellings) {
  for (const char* text :
       {"1234.5", "+1234.50", "$1,234.5", "£ 1,234.5", "1.234,5 €", "1'234.5", "1\u00A0234,5",
        "1\u202F234,5\u00A0€", "1.2345e3", "12345E-1", "\xA3 1234.5"}) {
    reads("Close\n"s + text, "12345 e-1");
  }
  reads("Close\n7\u00A0€", "7");
  reads("Close\n₹1,23,456.5", "1234565 e-1");
  reads("-$3 $-3 \u22123 .5 5.", "-30 -30 -30 5 50 e-1");
  for (const char* text : {"1 234", "1,23,4", "1.2.3", "5%", "1e", "--1", "$", "$1$", "0x10", "inf",
                           "\u20807", "1e-4294967296", "\xE2\x82", ",200.5", "1234,567.5",
                           "1,2,345.5", "1,234,56,789.5", "123,45,678.5"}) {
    refuses("Close\n7\n"s + text, "line 3:");
  }
}

TEST(Numbers, MissingOnesGetNoDay) {
  reads("7\nnull\nNaN\nNA\nn/a\n#N/A\n.\n-\n\"\"\n1", "7 1");
  EXPECT_EQ(notesOn("7 NA 1"), "missing prices skipped: 1|");
}

TEST(Numbers, TheWholeColumnDecidesTheDecimalMark) {
  reads("Close\n1.200\n1.5", "12 15 e-1");
  reads("Close\n1.200\n1,5", "12000 15 e-1");
  reads("Close\n1.200\n1.300", "12 13 e-1");
  reads("Close\n1,200\n0,300", "12 3 e-1");
  reads("N;Close\nx;1.200", "1200", comma);
  refuses("N;Close\nx;1.200", "line 2: \"1.200\" may have decimals or thousands");
  refuses("Close\n1,200\n1,300", "line 2: \"1,200\" may have decimals or thousands");
  refuses("Close\n1.5\n1,5", "line 3: \"1,5\" is not a number with the decimal mark \".\"");
}

TEST(Numbers, AreScaledExactlyOrRoundedWithANote) {
  reads("7.0 1.00", "7 1");
  reads("0.1 0.2 0.3", "1 2 3 e-1");
  reads("8.12e-12", "812 e-14");
  reads("-2147483648 2147483647.0", "-2147483648 2147483647");
  reads("1000000000 0.5 -0.5 0.49", "1000000000 1 -1 0");
  reads("3.30000000000000000000001 4.099999999999999", "33 41 e-1");
  reads("1e-99999999 0e99999999", "0 0");
  EXPECT_EQ(notesOn("1000000000 0.5"), "prices are rounded to 0 decimals to fit 32 bits|");
  EXPECT_EQ(notesOn("100000000 0.5"), "");
  for (const char* text : {"2147483648", "-2147483649", "2147483647.5", "1e99999999"}) {
    refuses(text, ("line 1: \""s + text + "\" is too large").c_str());
  }
}

TEST(Strict, HoldsPricesToTheKata) {
  reads("0 10000.0", "0 10000", strict);
  refuses("1\n10001", "line 2: \"10001\" is refused by --strict: day 1", strict);
  refuses("1\n-1", "line 2: \"-1\" is refused by --strict", strict);
  refuses("1\n1.5", "line 2: \"1.5\" is not a whole number", strict);
  refuses("1.000000000000000000000010", "line 1:", strict);
  std::string days;
  for (int day = 0; day <= 30'000; ++day) days += "1\n";
  refuses(days, "line 30001: \"1\" is refused by --strict", strict);
}

TEST(Notes, SayWhatWasRead) {
  EXPECT_EQ(notesOn("Date,Close\n2024-01-02,7\n2024-01-03,"),
            "read column 2 \"Close\"; 1 row skipped; in order by date|");
  EXPECT_EQ(notesOn("2024-01-03,7\n2024-01-02,1"),
            "read column 2; 0 rows skipped; reversed to run oldest first|");
  EXPECT_EQ(notesOn("Close,Open\n7,1"),
            "read column 1 \"Close\"; 0 rows skipped; in the file's order|");
  EXPECT_EQ(notesOn("7\n-1\n-2"), "line 2: \"-1\" is negative, and is taken as a price|");
}

TEST(Limits, TenMillionPricesAndNoMore) {
  std::string text(2 * maxPrices, ',');
  for (std::size_t i = 0; i < text.size(); i += 2) text[i] = '1';
  EXPECT_EQ(readSeries(text, {}).prices.size(), maxPrices);
  EXPECT_EQ(outcome(text + "2", {}), "line 1: \"2\" is past the limit of 10,000,000 prices");
}

TEST(Limits, OfBytesAndOfColumns) {
  std::string spaces(maxInputBytes + 1, ' ');
  EXPECT_TRUE(outcome(std::move(spaces), {}).ends_with("is past the limit of 256 MiB of input"));
  reads("Close\t\n7" + std::string(65'535, '\t'), "7");
  says("Close\t\n7" + std::string(65'536, '\t'), "has more than 65,536 fields");
}

}  // namespace
}  // namespace trading::cli
