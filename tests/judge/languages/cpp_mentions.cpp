#include "tests/judge/languages/cpp_mentions.hpp"

#include <cctype>

#include "bench/plumbing/text.hpp"

namespace kata_try {
namespace {

bool isInName(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

std::string withoutStrings(const std::string& line) {
  std::string code;
  bool inString = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool isQuoteCharacter = !inString && at > 0 && line[at - 1] == '\'';
    if (line[at] == '\\') {
      ++at;
    } else if (line[at] == '"' && !isQuoteCharacter) {
      inString = !inString;
    } else if (!inString) {
      code += line[at];
    }
  }
  return code;
}

}  // namespace

std::string ownCode(const std::string& preprocessed) {
  std::string code;
  bool isOwn = false;
  for (const std::string& line : plumbing::linesOf(preprocessed)) {
    if (line.starts_with("# ")) {
      // A line marker. A last flag of 3 or 4 is a system header's.
      isOwn = !line.ends_with(" 3") && !line.ends_with(" 4");
    } else if (isOwn) {
      code += withoutStrings(line) + '\n';
    }
  }
  return code;
}

bool mentionsFunction(const std::string& code, const std::string& name) {
  constexpr const char* blanks = " \t\n";
  for (auto at = code.find(name); at != std::string::npos; at = code.find(name, at + 1)) {
    const std::size_t bracket = code.find_first_not_of(blanks, at + name.size());
    if ((at > 0 && isInName(code[at - 1])) || bracket == std::string::npos || code[bracket] != '(')
      continue;
    // "int maxProfit(0)" is a variable.
    if (code.find_first_not_of(blanks, bracket + 1) != code.find_first_of("0123456789", bracket))
      return true;
  }
  return false;
}

}  // namespace kata_try
