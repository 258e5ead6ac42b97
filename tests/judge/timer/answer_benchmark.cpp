// The benchmarks of the answer that this is linked with.
#include "tests/judge/harness/answer_function.hpp"
#include "tests/judge/timer/fresh_copies.hpp"

namespace kata_try {
namespace {

using trading::Prices;
using trading::bench::Series;

// `resultOf` makes the answer's description of its result fit to be checked.
void registerAnswer(const std::string& job, const AnswerFunction* function, const auto& resultOf) {
  if (function->load == nullptr) return;
  registerOnEachShape(job, "answer", [=](benchmark::State& state, Series series) {
    const auto copy = [&](Prices prices) { function->load(prices.data(), prices.size()); };
    series.check(state, [&](Prices prices) {
      copy(prices);
      return resultOf(function->call(/*describe=*/true));
    });
    timeOnFreshCopies(state, series, copy, [&] { return function->call(/*describe=*/false); });
  });
}

const bool answerIsRegistered = [] {
  registerAnswer("total", answerTotal(), [](const char* text) { return std::stoll(text); });
  registerAnswer("lines", answerReport(), [](const char* text) { return std::string_view(text); });
  return true;
}();

}  // namespace
}  // namespace kata_try
