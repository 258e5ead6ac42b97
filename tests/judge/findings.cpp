#include "tests/judge/findings.hpp"

#include <fmt/format.h>

namespace kata_try {
namespace {

Words valuesOf(const std::string& key, const std::string& reply) {
  Words values;
  for (const std::string& line : linesOf(reply)) {
    if (line.starts_with(key + " ")) values.push_back(line.substr(key.size() + 1));
  }
  return values;
}

}  // namespace

Findings readFindings(const std::string& reply, const Answer& answer, const Calls& given) {
  Findings found{given, valuesOf("note", reply)};
  for (const Function function : bothFunctions) {
    const std::string key = keyOf(function);
    const Words called = valuesOf(key, reply);
    if (called.empty()) {
      answer.explainMissing(function);
      found.notes.push_back(fmt::format("{}: not found, so not checked", nameOf(function)));
    } else {
      found.calls.try_emplace(function, called[0] + "(prices)");
    }
    // An expression may call anything, so nothing can be said of what it leaves out.
    const Words others = valuesOf("other-" + key, reply);
    if (others.empty() || given.contains(function)) continue;
    found.notes.push_back(fmt::format(
        "Not checked: {}\n  To check another function, say what to call with --{} 'EXPRESSION'.",
        joined(others, "; "), key));
  }
  if (found.calls.empty()) {
    throw Unusable(fmt::format("{}\n{} has neither maxProfit nor portfolioTradingReport.\n{}",
                               joined(found.notes, "\n"), answer.checked.file,
                               adviceToSayWhatToCall(Function::total)));
  }
  return found;
}

}  // namespace kata_try
