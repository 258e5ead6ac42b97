// What the reader's tests say of a text.
#pragma once

#include <gtest/gtest.h>

#include "input/input.hpp"

namespace trading::cli {

using namespace std::string_literals;

// The prices and any power of ten, as "415 430 e-1"; or else the refusal.
inline std::string outcome(std::string text, const InputOptions& options) try {
  const ParsedPrices series = readSeries(text, options);
  std::string shown;
  for (const Price price : series.prices)
    shown += (shown.empty() ? "" : " ") + std::to_string(price);
  return series.decimals == 0 ? shown : shown + " e-" + std::to_string(series.decimals);
} catch (const BadInput& error) {
  return error.what();
}

inline void reads(const std::string& text, const char* prices, const InputOptions& options = {}) {
  EXPECT_EQ(outcome(text, options), prices) << "from: " << text;
}

inline void refuses(const std::string& text, const char* start, const InputOptions& options = {}) {
  const std::string found = outcome(text, options);
  EXPECT_TRUE(found.starts_with(start)) << "from: " << text << "\ngot: " << found;
}

inline std::string notesOn(std::string text, const InputOptions& options = {}) {
  std::string notes;
  for (const std::string& note : readSeries(text, options).notes) notes += note + "|";
  return notes;
}

inline void settles(const std::string& text, const char* prices, const InputOptions& options = {}) {
  ASSERT_EQ(outcome(text, options), prices) << "from: " << text;
  EXPECT_EQ(notesOn(text, options).find("warning"), std::string::npos) << "from: " << text;
}

inline void says(const std::string& text, const char* words, const InputOptions& options = {}) {
  const std::string found = outcome(text, options);
  EXPECT_NE(found.find(words), std::string::npos) << "from: " << text << "\ngot: " << found;
}

inline const std::string twoDays = "Date,Close\n2024-01-02,7\n2024-01-04,1\n";

inline InputOptions column(const char* name) { return {.column = {name}}; }
inline const InputOptions point{.decimalMark = '.'};
inline const InputOptions comma{.decimalMark = ','};
inline const InputOptions fileOrder{.order = Order::oldestFirst};
inline const InputOptions newestFirst{.order = Order::newestFirst};
inline const InputOptions unsorted{.order = Order::unsorted};
inline const InputOptions withDates{.wantDates = true};
inline const InputOptions strict{.strict = true};
inline const InputOptions oneSecurity{.oneSecurity = true};

// The refusal starts so, and both of the options that it names lead to a result.
inline void asksForTheOrder(const std::string& text, const char* start) {
  refuses(text, start);
  EXPECT_TRUE(outcome(text, {}).ends_with(
      "--file-order if the top row is the oldest, or --newest-first if it is the newest"))
      << text;
  for (const InputOptions& options : {fileOrder, newestFirst})
    EXPECT_FALSE(outcome(text, options).starts_with("line")) << outcome(text, options);
}

}  // namespace trading::cli
