#include "tests/judge/languages/cpp_warnings.hpp"

#include <algorithm>
#include <utility>

#include "bench/plumbing/process.hpp"

namespace kata_try {

using namespace plumbing;

// g++ sees a missing value only as it optimises, and clang sees most of them only if asked. The
// warnings that are turned off come with most right answers too.
Words warningFlags() {
  const bool isClang = std::string_view(COMPILER_NAME).find("Clang") != std::string_view::npos;
  return Words{"-Wall", "-Wextra", isClang ? "-Wconditional-uninitialized" : "-O1"} +
         splitWords(
             "-Wno-sign-compare -Wno-unused-parameter -Wno-unused-variable -Wno-unused-function "
             "-Wno-unknown-pragmas -Wno-error -fno-sanitize=all -fdiagnostics-color=never");
}

// g++ may place a warning where the answer was inlined. A note then says where it belongs.
Lines warningsOn(const std::string& file, const std::string& compilerOutput) {
  Lines warnings;
  std::string unplaced;
  for (const std::string& line : linesOf(compilerOutput)) {
    const std::size_t warning = line.find(": warning: ");
    const std::size_t note = line.find(": note: ");
    if (warning != std::string::npos) unplaced = line.substr(warning);
    if (unplaced.empty() || !line.starts_with(file + ":")) continue;
    if (warning != std::string::npos || line.ends_with("was declared here"))
      warnings.push_back(line.substr(0, std::min(warning, note)) + std::exchange(unplaced, ""));
  }
  return warnings;
}

}  // namespace kata_try
