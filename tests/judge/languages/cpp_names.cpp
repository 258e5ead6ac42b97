#include "tests/judge/languages/cpp_names.hpp"

#include <algorithm>
#include <regex>

#include "tests/judge/text.hpp"

namespace kata_try {
namespace {

// "Trader()." or "kata::" for the class and namespaces whose braces are still open at the end.
std::string scopeAfter(const std::string& code) {
  const std::regex opening(R"(\b(class|struct|namespace)\s+(\w+)[^;{}()]*\{)");
  std::string scope;
  for (std::sregex_iterator match(code.begin(), code.end(), opening), end; match != end; ++match) {
    int depth = 1;
    const bool closes = std::any_of(match->suffix().first, code.end(), [&](char c) {
      depth += (c == '{') - (c == '}');
      return depth == 0;
    });
    if (!closes) scope += match->str(2) + (match->str(1) == "namespace" ? "::" : "().");
  }
  return scope;
}

}  // namespace

std::string ownCode(const std::string& preprocessed) {
  const std::regex literal(R"re("(\\.|[^"\\])*"|'(\\.|[^'\\])')re");
  std::string code;
  bool isOwn = false;
  for (const std::string& line : linesOf(preprocessed)) {
    if (line.starts_with("# ")) {
      // A line marker. A last flag of 3 or 4 is a system header's.
      isOwn = !line.ends_with(" 3") && !line.ends_with(" 4") &&
              line.find("prelude.hpp") == std::string::npos &&
              line.find("contender.hpp") == std::string::npos;
    } else if (isOwn && line.size() < 10'000) {
      code += std::regex_replace(line, literal, "0") + '\n';
    }
  }
  return code;
}

bool mentionsFunction(const std::string& code, const std::string& name) {
  return std::regex_search(code, std::regex(R"(\b)" + name + R"(\s*\(\s*[^\d\s])"));
}

std::string guessCall(const std::string& code, const std::string& name) {
  const std::regex function(
      name.empty() ? R"((\w+)\s*\(\s*(const\s+)?(std::)?(vector|span)\s*<[^,()]*\)\s*(const\s*)?\{)"
                   : R"(\b()" + name + R"()\s*\()");
  std::smatch match;
  if (!std::regex_search(code, match, function)) return "yours(prices)";
  return scopeAfter(match.prefix()) + match.str(1) + "(prices)";
}

}  // namespace kata_try
