#pragma once

#include <string>

#include "input/text.hpp"

namespace trading::cli {

// To UTF-8 with LF line ends, in place. Refuses binary data.
void decode(std::string& bytes);

}  // namespace trading::cli
