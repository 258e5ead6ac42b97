#include "tests/judge/languages/answer.hpp"

#include <fstream>
#include <sstream>

#include "build_facts.hpp"
#include "input/text.hpp"

namespace kata_try {

Path harnessFolder() { return Path(trading::bench::projectFolder) / "tests" / "judge" / "harness"; }

std::string pastedCode(const std::string& file) try {
  std::ifstream in(file, std::ios::binary);
  if (!in || std::filesystem::is_directory(file)) throw Unusable("cannot read " + file);
  std::string text(std::istreambuf_iterator<char>(in), {});
  trading::cli::decode(text);
  for (const char* space : {"\u00A0", "\u202F"}) replaceAll(text, space, " ");
  for (const char* unseen : {"\u200B", "\u200C", "\u200D", "\u2060", "\uFEFF"})
    replaceAll(text, unseen, "");

  std::string code;
  for (std::string& line : linesOf(text)) {
    // Bytes of an older encoding, in a comment or as a no-break space, would stop javac.
    const bool isUtf8 = trading::cli::printable(line).size() == line.size();
    if (!isUtf8) std::ranges::replace_if(line, [](unsigned char c) { return c >= 0x80; }, ' ');
    code += (trading::cli::trimmed(line).starts_with("```") ? "" : line) + '\n';
  }
  return code;
} catch (const trading::cli::Remark&) {
  throw Unusable(file + " is not text");
}

Answer prepareAnswer(const std::string& file, const Path& folder, std::launch optimising) {
  std::string ending = Path(file).extension();
  for (char& c : ending) c = trading::cli::lower(c);
  if (ending == ".java") return prepareJava(file, folder);
  if (ending == ".py") return preparePython(file, folder);
  // Pastes get saved under any name, so everything else is tried as C++.
  const auto isAnyOf = [&](std::initializer_list<const char*> endings) {
    return std::ranges::count(endings, ending) > 0;
  };
  if (!std::filesystem::is_regular_file(file) ||
      isAnyOf({".cpp", ".cc", ".cxx", ".c", ".h", ".hpp"}))
    return prepareCpp(file, folder, optimising);
  try {
    return prepareCpp(file, folder, optimising);
  } catch (const Unusable& error) {
    throw Unusable((isAnyOf({"", ".txt", ".md"}) ? error.what() : file + " is not C++") +
                   std::string("\nThe languages are C++, Java (FILE.java) and Python (FILE.py)."));
  }
}

}  // namespace kata_try
