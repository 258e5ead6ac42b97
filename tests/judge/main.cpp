// ./kata try: builds a pasted answer, checks it and ranks it.
#include <future>
#include <iostream>

#include "bench/temporary_folder.hpp"
#include "tests/judge/compile.hpp"
#include "tests/judge/rank.hpp"
#include "tests/judge/summary.hpp"

namespace kata_try {
namespace {

constexpr const char* usage = R"(Usage: ./kata try [--no-bench] FILE

Checks your answer in FILE, then ranks it among the built-in solvers unless --no-bench is given.
To start, copy tests/answers/starter.cpp.
Exit status: 0 it passes, 1 it fails, 2 it cannot be run.
)";

constexpr const char* signatures =
    R"( has neither of these, as a free function or a public member of class Solution:
  int maxProfit(vector<int>& prices)
  vector<string> portfolioTradingReport(vector<int>& prices)
The prices may also be taken by value or by const reference.)";

bool passes(const std::string& file, bool withRanking) {
  const trading::bench::TemporaryFolder folder;
  const auto build = [&](Build kind) { return compile(file, kind, folder.path()); };
  auto optimised =
      std::async(withRanking ? std::launch::async : std::launch::deferred, build, Build::optimised);
  const Path program = build(Build::sanitized);

  Worker probe(program, "probe");
  if (const auto death = probe.ensureRunning()) {
    std::cout << describe(*death) << ", before any function was called\n";
    return false;
  }
  std::vector<Function> functions;
  if (probe.hello().hasTotal) functions.push_back(Function::total);
  if (probe.hello().hasReport) functions.push_back(Function::report);
  if (functions.empty()) throw Unusable(file + signatures);
  if (functions.size() == 1) {
    const Function other = probe.hello().hasTotal ? Function::report : Function::total;
    std::cout << nameOf(other) << ": not found, so not checked\n\n";
  }

  const std::vector<Check> checks = makeChecks();
  std::vector<std::future<Verdict>> verdicts(functions.size());
  for (std::size_t i = 0; i < functions.size(); ++i) {
    verdicts[i] = std::async(std::launch::async, judge, program, functions[i], std::cref(checks));
  }
  bool passed = true;
  for (auto& pending : verdicts) {
    const Verdict verdict = pending.get();
    printVerdict(verdict, file);
    passed = passed && verdict.failures.empty();
  }
  if (!passed || !withRanking) return passed;

  const Path fastProgram = optimised.get();
  for (const Function function : functions) {
    if (const auto failure = rank(fastProgram, function, file)) {
      std::cout << nameOf(function) << " fails once it is optimised\n";
      printFailure(*failure, function, file);
      return false;
    }
  }
  return true;
}

}  // namespace
}  // namespace kata_try

int main(int argc, char** argv) try {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  const bool withRanking = std::erase(arguments, "--no-bench") == 0;
  if (std::erase(arguments, "--help") + std::erase(arguments, "-h") > 0) {
    std::cout << kata_try::usage;
    return 0;
  }
  if (arguments.size() != 1) {
    std::cerr << kata_try::usage;
    return 2;
  }
  const bool passed = kata_try::passes(arguments[0], withRanking);
  std::cout << (passed ? "PASSED\n" : "FAILED\n");
  return passed ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
