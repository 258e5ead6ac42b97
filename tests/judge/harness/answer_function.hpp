// What the object file of a pasted answer offers. It has C's types alone, since the answer may have
// been built with any flags.
#pragma once

#include <cstddef>
#include <cstdint>

namespace kata_try {

struct AnswerFunction {
  // Makes the copy of the prices that the next call gets, and may change. Null if the answer has no
  // such function.
  void (*load)(const std::int32_t* prices, std::size_t days) = nullptr;
  // With `describe`, it returns the total or the report as lines of text.
  const char* (*call)(bool describe) = nullptr;
  const char* name = nullptr;       // "Solution().maxProfit"
  const char* otherName = nullptr;  // of a function that could have been called as well
};

extern "C" const AnswerFunction* answerTotal();
extern "C" const AnswerFunction* answerReport();

}  // namespace kata_try
