// A verdict in words.
#include "tests/judge/summary.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace kata_try {
namespace {

using Lines = std::vector<std::string>;

const char* nameOf(Fault fault) {
  constexpr const char* names[] = {"", "wrong answer", "crash", "endless loop, or far too slow",
                                   "runaway memory"};
  return names[static_cast<int>(fault)];
}

Lines linesOf(const std::string& text) {
  Lines lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

void printField(const char* label, const Lines& lines, std::size_t first = 0,
                const char* quote = "") {
  constexpr std::size_t mostShown = 5;
  Lines shown;
  if (first > 0) shown.push_back("(" + std::to_string(first) + " lines agree)");
  for (std::size_t i = first; i < std::min(lines.size(), first + mostShown); ++i)
    shown.push_back(quote + lines[i].substr(0, 200) + quote);
  if (lines.size() > first + mostShown)
    shown.push_back("(" + std::to_string(lines.size() - first - mostShown) + " more)");
  if (shown.empty()) shown.emplace_back("none");
  for (const std::string& line : shown) {
    std::cout << "    " << std::left << std::setw(16) << (&line == shown.data() ? label : "")
              << line << '\n';
  }
}

void printPrices(const Series& prices, Function function) {
  constexpr std::size_t longestShown = 600;
  std::string list = "prices = [";
  for (std::size_t day = 0; day < prices.size(); ++day)
    list += (day == 0 ? "" : ",") + std::to_string(prices[day]);
  list += ']';
  if (list.size() > longestShown) {
    const Path saved = Path(BUILD_FOLDER) / (std::string(nameOf(function)) + "-input.txt");
    std::ofstream(saved) << list << '\n';
    list = list.substr(0, list.rfind(',', 80)) + ",...] (" + std::to_string(prices.size()) +
           " days, saved in " + saved.string() + ")";
  }
  std::cout << "    " << list << '\n';
}

// The first "file:line" of the user's in a sanitizer's report.
Lines placeOfCrash(const std::string& log, const std::string& file) {
  const std::string name = Path(file).filename().string() + ":";
  const std::size_t at = log.find(name);
  if (at == std::string::npos) return {};
  const std::size_t digits = at + name.size();
  return {file + ":" + log.substr(digits, log.find_first_not_of("0123456789", digits) - digits)};
}

// The part of a dying process's output that says why.
std::string causeOfCrash(const std::string& log) {
  for (const std::string_view mark :
       {"runtime error: ", "Assertion ", "what():  ", "terminate called",
        "SUMMARY: AddressSanitizer: ", "ERROR: AddressSanitizer: ", "The process ended"}) {
    const std::size_t at = log.find(mark);
    if (at == std::string::npos) continue;
    const std::size_t start = mark.find(':') == std::string_view::npos ? at : at + mark.size();
    const char* const ends = mark.ends_with("Sanitizer: ") ? " \n" : "\n";
    return log.substr(start, log.find_first_of(ends, start) - start);
  }
  return "unknown";
}

}  // namespace

std::string describe(const Outcome& death) {
  return death.fault == Fault::crash ? "crash: " + causeOfCrash(death.text) : nameOf(death.fault);
}

void printFailure(const Failure& failure, Function function, const std::string& file) {
  const auto& [fault, text, time] = failure.outcome;
  std::cout << "\n  " << nameOf(fault) << " on\n";
  printPrices(failure.prices, function);

  const Lines expected = linesOf(rightAnswer(function, failure.prices));
  const char* const quote = function == Function::report ? "\"" : "";  // shows stray spaces
  if (fault == Fault::wrongAnswer) {
    const Lines got = linesOf(text);
    const std::size_t agreed = std::ranges::mismatch(expected, got).in1 - expected.begin();
    printField("expected:", expected, agreed < 4 ? 0 : agreed, quote);
    printField("got:", got, agreed < 4 ? 0 : agreed, quote);
  } else {
    printField("expected:", expected, 0, quote);
    printField("got:", {describe(failure.outcome)});
    if (const Lines place = placeOfCrash(text, file); !place.empty()) printField("at:", place);
  }
  Lines trades = linesOf(rightAnswer(Function::report, failure.prices));
  trades.pop_back();
  printField("optimal trades:", trades);
  if (failure.needsEarlierCalls) {
    std::cout << "    Alone it passes: a global or static keeps something from earlier calls.\n";
  }
}

void printVerdict(const Verdict& verdict, const std::string& file) {
  std::cout << nameOf(verdict.function) << '\n';
  for (const auto& [check, passed, fault] : verdict.results) {
    std::cout << (fault == Fault::none ? "  ok    " : "  FAIL  ") << std::left << std::setw(20)
              << check->name;
    if (fault != Fault::none) {
      std::cout << nameOf(fault) << '\n';
    } else {
      std::cout << passed << " of " << check->inputs.size()
                << (passed < check->inputs.size() ? "; too slow for the rest\n" : "\n");
    }
  }
  for (const Failure& failure : verdict.failures) printFailure(failure, verdict.function, file);
  if (verdict.failures.size() == 1 && verdict.failures[0].prices.empty()) {
    std::cout << "\n  Only the empty list fails. Some versions of the problem never send it.\n";
  }
  std::cout << '\n';
}

}  // namespace kata_try
