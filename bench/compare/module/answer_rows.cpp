// The rows of a module that holds a pasted answer in place of the library.
#include <cstdlib>

#include "bench/compare/module/answer.hpp"
#include "bench/compare/module/entry.hpp"

namespace trading::bench {
namespace {

void timeAnswer(benchmark::State& state, Pool& pool, const AnswerFunction* function) {
  for (auto _ : state) {
    state.PauseTiming();
    const Prices prices = pool.nextUnprepared();
    function->load(prices.data(), prices.size());
    state.ResumeTiming();
    const char* const result = function->call(pool.checking);
    if (!pool.checking) continue;
    if (function == answerTotal()) {
      pool.check(Profit{std::strtoll(result, nullptr, 10)});
    } else {
      pool.check(std::string_view(result));
    }
  }
}

}  // namespace

const char* moduleStandardLibrary() { return standardLibrary(); }

// One row for each function. It takes whatever pool it is given.
void moduleRows(Scope, Rows* rows) {
  if (answerTotal()->load != nullptr) rows->add("total", {}, "answer", timeAnswer, answerTotal());
  if (answerReport()->load != nullptr) rows->add("lines", {}, "answer", timeAnswer, answerReport());
}

}  // namespace trading::bench
