// What one call of an answer may use, in each language. docs/try.md has the same table.
#pragma once

#include <cstddef>

namespace kata_try {

// Time is CPU time, so that a busy machine fails nobody.
struct CallLimits {
  double shortSeconds;  // on up to shortDays days
  double longSeconds;
  int memoryMiB;  // of the whole process; half of Java's is its heap
  int stackMiB;
};

constexpr std::size_t shortDays = 1000;

// clang-format off
//                                 short  long  memory  stack
constexpr CallLimits cppLimits    {  0.5,    3,    512,    64};
constexpr CallLimits javaLimits   {  2,      5,   1024,    64};
constexpr CallLimits pythonLimits {  2,     10,   1024,   512};
// clang-format on

constexpr int pythonRecursionDepth = 200'000;

}  // namespace kata_try
