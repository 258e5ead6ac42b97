// What C++ code seems to define. It is a guess from the text, used only once the compiler has found
// nothing to call.
#pragma once

#include <string>

namespace kata_try {

// From a preprocessor's output: the user's own lines, without their strings.
std::string ownCode(const std::string& preprocessed);

bool mentionsFunction(const std::string& code, const std::string& name);

// How to call the function of that name, or with no name the first that takes prices:
// "Trader().solve(prices)".
std::string guessCall(const std::string& code, const std::string& name);

}  // namespace kata_try
