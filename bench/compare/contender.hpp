// Anything that is timed, in C's types, so that it can come from a shared library that was built
// apart: another revision of this project, or a pasted answer.
#pragma once

#include <cstddef>
#include <cstdint>

namespace trading::bench {

struct Work {
  const std::int32_t* prices;
  std::size_t days;
  void* trades = nullptr;  // room for any result
  char* text = nullptr;
  std::size_t textRoom = 0;
  std::size_t usualTradeCount = 0;  // how much a floor has to fill
  std::size_t usualTextSize = 0;
};

#ifdef __OPTIMIZE__
constexpr bool builtOptimised = true;
#else
constexpr bool builtOptimised = false;
#endif

struct Contender {
  const char* job;  // total, trades, text or lines
  const char* name;
  // Does the job once. Asked to describe, it returns the total or the report as lines of text.
  const char* (*run)(const void* self, const Work& work, bool describe);
  const void* self = nullptr;
  // If there is one, it comes before each run and is not timed.
  void (*prepare)(const Contender& contender, const Work& work) = nullptr;
  bool optimised = builtOptimised;
};

// Stops the compiler from skipping work whose result is not described.
inline void keep(const void* result) { asm volatile("" : : "r"(result) : "memory"); }

// All that such a library exports. The list ends with a null job.
extern "C" [[gnu::visibility("default")]] const Contender* tradingContenders();

}  // namespace trading::bench
