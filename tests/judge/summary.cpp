#include "tests/judge/summary.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "input/text.hpp"

namespace kata_try {
namespace {

const char* nameOf(Fault fault) {
  constexpr const char* names[] = {"right",
                                   "wrong answer",
                                   "wrong type of result",
                                   "uncaught exception",
                                   "no exception",
                                   "exit",
                                   "crash",
                                   "endless loop, or far too slow",
                                   "runaway memory"};
  return names[static_cast<int>(fault)];
}

// Shows up to `mostShown` lines from `first` on, each cut to a readable length.
void printField(const char* label, const Lines& lines, std::size_t first = 0,
                const char* quote = "", std::size_t mostShown = 5) {
  Lines shown;
  if (first > 0) shown.push_back(fmt::format("({} lines agree)", first));
  for (std::size_t i = first; i < std::min(lines.size(), first + mostShown); ++i)
    shown.push_back(quote + trading::cli::printable(lines[i].substr(0, 200)) + quote);
  if (lines.size() > first + mostShown)
    shown.push_back(fmt::format("({} more)", lines.size() - first - mostShown));
  if (shown.empty()) shown.emplace_back("none");
  for (const std::string& line : shown) {
    std::cout << fmt::format("    {:<16}{}\n", &line == shown.data() ? label : "", line);
  }
}

void printPrices(const Series& prices, Function function) {
  constexpr std::size_t longestShown = 600;
  constexpr std::size_t shownOfALongOne = 80;
  std::string list = "prices = [";
  for (std::size_t day = 0; day < prices.size(); ++day)
    list += (day == 0 ? "" : ",") + std::to_string(prices[day]);
  list += ']';
  if (list.size() > longestShown) {
    std::string whereabouts;
    if (access(BUILD_FOLDER, W_OK) == 0) {
      const Path saved = Path(BUILD_FOLDER) / fmt::format("{}-input.txt", nameOf(function));
      writeFile(saved, list + '\n');
      whereabouts = ", saved in " + saved.string();
    }
    list = fmt::format("{},...] ({} days{})", list.substr(0, list.rfind(',', shownOfALongOne)),
                       prices.size(), whereabouts);
  }
  std::cout << "    " << list << '\n';
}

void printCause(const Outcome& outcome, const std::string& file) {
  printField("got:", {nameOf(outcome.fault) + (outcome.text.empty() ? "" : ": " + outcome.text)});
  if (!outcome.line.empty()) printField("at:", {file + ":" + outcome.line});
}

void printOutput(const Outcome& outcome, std::size_t mostShown) {
  if (!outcome.printed.empty())
    printField("it printed:", linesOf(outcome.printed), 0, "", mostShown);
}

void printResult(const Failure& call, Function function, const std::string& file,
                 std::size_t mostShown) {
  const Outcome& outcome = call.outcome;
  std::cout << "\n  " << nameOf(outcome.fault) << " on\n";
  printPrices(call.prices, function);

  const bool inBounds = isWithinBounds(call.prices);
  const char* const quote = function == Function::report ? "\"" : "";  // shows stray spaces
  const Lines expected =
      inBounds ? linesOf(rightAnswer(function, call.prices)) : Lines{"an exception"};
  const Lines got = linesOf(outcome.text);
  std::size_t agreed = std::ranges::mismatch(expected, got).in1 - expected.begin();
  if (outcome.fault != Fault::wrongAnswer || agreed + 1 < mostShown) agreed = 0;
  printField("expected:", expected, agreed, inBounds ? quote : "", mostShown);
  if (!outcome.wanted.empty()) {
    printField("got:", {outcome.text});
    if (inBounds) printField("why:", {"The function must return " + outcome.wanted + "."});
  } else if (outcome.fault == Fault::none && !inBounds) {
    printField("got:", {"an exception: " + outcome.text});
  } else if (outcome.fault == Fault::none || outcome.fault == Fault::wrongAnswer ||
             outcome.fault == Fault::noException) {
    printField("got:", got, agreed, quote, mostShown);
  } else {
    printCause(outcome, file);
  }
  if (!outcome.broken.why.empty()) printField("why:", linesOf(outcome.broken.why));
  if (inBounds && function == Function::total) {
    Lines trades = linesOf(rightAnswer(Function::report, call.prices));
    trades.pop_back();
    printField("optimal trades:", trades, 0, "", mostShown);
  }
  if (!inBounds && outcome.isSlip)
    std::cout << "    The answer did not throw that itself, so it is a slip and not a refusal.\n";
  printOutput(outcome, 4 * mostShown);
  if (call.needsEarlierCalls) {
    std::cout << "    Alone it passes: a global or static keeps something from earlier calls.\n";
  }
}

void printCheck(const CheckResult& result) {
  const std::size_t count = result.check->inputs.size();
  const auto print = [&](const char* mark, const std::string& detail) {
    std::cout << fmt::format("  {:<6}{:<28}{}\n", mark, result.check->name, detail);
  };
  if (result.fault != Fault::none) {
    print("FAIL", nameOf(result.fault));
  } else if (result.isUnfinished()) {
    print("LEFT", fmt::format("{} of {} not run", count - result.passed, count));
  } else {
    print("ok", fmt::format("{} of {}", result.passed, count));
  }
}

}  // namespace

void printCall(const Failure& call, Function function, const std::string& heading,
               const std::string& file) {
  std::cout << heading;
  printResult(call, function, file, 1000);
  std::cout << '\n';
}

void printDeathAtStart(const Outcome& death, const std::string& file) {
  std::cout << nameOf(death.fault) << ", before any function was called\n";
  printCause(death, file);
  printOutput(death, 20);
  std::cout << '\n';
}

void printWarnings(const Lines& warnings) {
  constexpr std::size_t mostShown = 3;  // the later ones often follow from the first
  if (warnings.empty()) return;
  std::cout << "The compiler warns:\n";
  for (std::size_t i = 0; i < std::min(warnings.size(), mostShown); ++i)
    std::cout << "  " << trading::cli::printable(warnings[i]) << '\n';
  if (warnings.size() > mostShown)
    std::cout << fmt::format("  ({} more)\n", warnings.size() - mostShown);
  std::cout << '\n';
}

void printVerdict(const Verdict& verdict, const std::string& heading, const std::string& file) {
  std::cout << heading << '\n';
  for (const CheckResult& result : verdict.results) printCheck(result);
  for (const Failure& failure : verdict.failures) printResult(failure, verdict.function, file, 5);
  if (verdict.failures.size() == 1 && verdict.failures[0].prices.empty() &&
      std::ranges::none_of(verdict.results, &CheckResult::isUnfinished)) {
    std::cout << "\n  Only the empty list fails. LeetCode never sends it, but the version of the\n"
                 "  problem that asks for the report has it as an example.\n";
  }
  std::cout << '\n';
}

}  // namespace kata_try
