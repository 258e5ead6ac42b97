#pragma once

#include <string>

namespace kata_try {

// From a preprocessor's output: the user's own lines, without their strings.
std::string ownCode(const std::string& preprocessed);

// Whether that code seems to declare or call such a function. It is a guess from the text, used
// only once the compiler has found nothing to call.
bool mentionsFunction(const std::string& code, const std::string& name);

}  // namespace kata_try
