// What the judge and a worker, the process that runs the user's code, say to each other. The
// worker's standard input is a socket that carries both directions, in little-endian numbers.
// worker.py and KataWorker.java speak this too.
//
// A worker starts with two replies. The first, empty, comes before any of the user's code has run.
// The second has a line for each function that it found. Then each request gets one reply.
#pragma once

#include <cstdint>

namespace kata_try {

// NOLINTBEGIN(performance-enum-size): the sizes are part of the protocol
enum class Function : std::int32_t { total, report };
enum class Kind : std::int32_t { result, exception, outOfMemory, unusable };
// NOLINTEND(performance-enum-size)

struct Request {  // then the prices, 32 bits each
  Function function;
  std::int32_t days;
};

// Then text. A result is a line for each string. An exception is a line that describes it, and one
// with its line number in the user's file if that is known.
struct Reply {
  Kind kind;
  std::int32_t size;
  std::int64_t cpuNanoseconds;
};

inline const char* nameOf(Function function) {
  return function == Function::total ? "maxProfit" : "portfolioTradingReport";
}

}  // namespace kata_try
