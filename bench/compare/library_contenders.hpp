// The library's calls as contenders. It uses the public headers alone, so it builds against any
// revision.
#pragma once

#include <string>
#include <vector>

#include <trading/trading.hpp>

#include "bench/compare/contender.hpp"

namespace trading::bench {

inline std::string textOf(Profit total) { return std::to_string(total) + '\n'; }
inline std::string textOf(std::string_view text) { return std::string(text); }
inline std::string textOf(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}
inline std::string textOf(std::span<Trade> trades) { return textOf(reportLines(trades)); }

[[gnu::noinline]] const char* described(const auto& result) {
  static std::string text;
  text = textOf(result);
  return text.c_str();
}

inline Prices pricesOf(const Work& work) { return {work.prices, work.days}; }
inline std::span<char> textRoomOf(const Work& work) { return {work.text, work.textRoom}; }

inline Profit totalBy(const Solver* solver, const Work& work) {
  return solver->maxProfit(pricesOf(work));
}
inline std::span<Trade> tradesBy(const Solver* solver, const Work& work) {
  return solver->findTrades(pricesOf(work), {static_cast<Trade*>(work.trades), work.days / 2});
}
inline std::string_view textBy(const Solver* solver, const Work& work) {
  return writeReport(tradesBy(solver, work), textRoomOf(work));
}
inline Profit judgedTotal(const Solver*, const Work& work) { return maxProfit(pricesOf(work)); }
inline std::vector<std::string> judgedLines(const Solver*, const Work& work) {
  return portfolioTradingReport(pricesOf(work));
}

template <auto solve>
Contender contenderOf(const char* job, const char* name, const Solver* solver = nullptr) {
  const auto run = [](const void* self, const Work& work, bool describe) {
    const auto result = solve(static_cast<const Solver*>(self), work);
    keep(&result);
    return describe ? described(result) : "";
  };
  return {job, name, run, solver};
}

using Solvers = std::span<const Solver* const>;

inline std::vector<Contender> solverContenders(Solvers list) {
  std::vector<Contender> all;
  for (const Solver* solver : list)
    all.push_back(contenderOf<totalBy>("total", solver->name().data(), solver));
  for (const Solver* solver : list)
    all.push_back(contenderOf<tradesBy>("trades", solver->name().data(), solver));
  return all;
}

inline std::vector<Contender> libraryContenders(Solvers list) {
  std::vector<Contender> all = solverContenders(list);
  all.push_back(contenderOf<judgedTotal>("total", "maxProfit"));
  all.push_back(contenderOf<textBy>("text", "simd+writeReport", &solverNamed("simd")));
  all.push_back(contenderOf<judgedLines>("lines", "portfolioTradingReport"));
  return all;
}

}  // namespace trading::bench
