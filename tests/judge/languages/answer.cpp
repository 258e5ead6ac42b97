#include "tests/judge/languages/answer.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "input/text.hpp"

namespace kata_try {
namespace {

using namespace trading::cli;

std::string pastedCode(std::string text) {
  decode(text);
  for (const char* space : {"\u00A0", "\u202F"}) replaceAll(text, space, " ");
  for (const char* unseen : {"\u200B", "\u200C", "\u200D", "\u2060", "\uFEFF"})
    replaceAll(text, unseen, "");

  std::string code;
  for (std::string& line : linesOf(text)) {
    // Bytes of an older encoding, in a comment or as a no-break space, would stop javac.
    const bool isUtf8 = printable(line).size() == line.size();
    if (!isUtf8) std::ranges::replace_if(line, [](unsigned char c) { return c >= 0x80; }, ' ');
    code += (trimmed(line).starts_with("```") ? "" : line) + '\n';
  }
  return code;
}

}  // namespace

Path harnessFolder() { return Path(PROJECT_FOLDER) / "tests" / "judge" / "harness"; }

std::string adviceToSayWhatToCall(Function function) {
  return fmt::format(
      "For another name, class or signature, say what to call with --{} 'EXPRESSION', in the "
      "answer's\nown language, on the variable prices.",
      keyOf(function));
}

Source readSource(const std::string& file, const Calls& given) try {
  if (isatty(STDIN_FILENO) != 0 && std::filesystem::is_character_file(file))
    std::cerr << "Reading the answer from the terminal. End it with Ctrl-D.\n";
  return {file, pastedCode(readFile(file)), given};
} catch (const ParseError&) {
  return {file, "", given, file + " is not text"};
} catch (const std::runtime_error& error) {
  return {file, "", given, error.what()};
}

Answer prepareAnswer(const Source& source, const Path& folder, std::launch optimising) {
  if (!source.whyUnreadable.empty()) throw Unusable(source.whyUnreadable);
  const std::string& file = source.file;
  std::string ending = Path(file).extension();
  for (char& c : ending) c = lower(c);
  if (ending == ".java") return prepareJava(source, folder);
  if (ending == ".py") return preparePython(source, folder);

  // Pastes get saved under any name, so everything else is tried as C++.
  const auto isAnyOf = [&](const Words& endings) {
    return std::ranges::count(endings, ending) > 0;
  };
  try {
    return prepareCpp(source, folder, optimising);
  } catch (const Unusable& error) {
    if (isAnyOf({".cpp", ".cc", ".cxx", ".c", ".h", ".hpp"})) throw;
    const std::string cause = isAnyOf({"", ".txt", ".md"}) ? error.what() : file + " is not C++";
    throw Unusable(cause + "\nThe languages are C++, Java (FILE.java) and Python (FILE.py).");
  }
}

}  // namespace kata_try
