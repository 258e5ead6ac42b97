// What the judge and a worker, the process that runs the user's code, say to each other. The
// worker's standard input is a socket that carries both directions, in little-endian numbers.
// worker.py and KataWorker.java speak this too.
//
// A worker starts with two replies. The first, empty, comes before any of the user's code has run.
// The second says what it found, in lines such as these. Then each request gets one reply.
//
//   total Solution().maxProfit           what it calls for the total; likewise "report"
//   other-total Solution().maxProfit2    what it could have called; likewise "other-report"
//   note Line 9 was skipped: ...         anything else that the user should hear
#pragma once

#include <cstdint>

namespace kata_try {

// NOLINTBEGIN(performance-enum-size): the sizes are part of the protocol
enum class Function : std::int32_t { total, report };
// A slip is an exception that the runtime raises by accident, as for an index out of range.
enum class Kind : std::int32_t { result, exception, outOfMemory, unusable, slip, exit, wrongType };
// NOLINTEND(performance-enum-size)

constexpr Function bothFunctions[] = {Function::total, Function::report};

struct Request {  // then the prices, 32 bits each
  Function function;
  std::int32_t days;
};

// Then text. A result is a line for each string. An exception, a slip or an exit is a line that
// describes it, and one with its line number in the user's file if that is known. A result of the
// wrong type is a line that says what was returned, and one that says what is wanted.
struct Reply {
  Kind kind;
  std::int32_t size;
  std::int64_t cpuNanoseconds;
};

inline const char* keyOf(Function function) {
  return function == Function::total ? "total" : "report";
}

inline const char* nameOf(Function function) {
  return function == Function::total ? "maxProfit" : "portfolioTradingReport";
}

}  // namespace kata_try
