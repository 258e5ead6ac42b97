// Reading and writing. Each failure throws std::system_error, naming the file.
#pragma once

#include <string>
#include <string_view>

namespace trading::cli {

// "-" is standard input. Stops soon after a limit is passed, so an endless pipe is safe.
std::string readInput(const std::string& path);

void print(std::string_view text);
void finishPrinting();

// Throws for the cause in errno.
[[noreturn]] void fail(const std::string& what);

}  // namespace trading::cli
