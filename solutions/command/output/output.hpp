// Trades as people want to see them: with the input's decimals and, if asked, its dates.
#pragma once

#include <span>
#include <string>

#include "input/input.hpp"

namespace trading::cli {

using Trades = std::span<const Trade>;

// report_text.cpp
std::string amountText(const ParsedPrices& series, Profit amount);
std::string dayText(const ParsedPrices& series, Day day);
void printTrades(const ParsedPrices& series, Trades trades);
void printTotal(const ParsedPrices& series, Profit total);

// explain.cpp: a table with a row for each day.
void printExplanation(const ParsedPrices& series, Trades trades);

// svg.cpp: under 1 MB for any series.
std::string drawSvg(const ParsedPrices& series, Trades trades, Profit total);

}  // namespace trading::cli
