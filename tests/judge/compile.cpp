#include "tests/judge/compile.hpp"

#include <fstream>

namespace kata_try {
namespace {

std::string literalOf(const std::string& text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') literal += '\\';
    literal += c == '\n' ? 'n' : c;
  }
  return literal + '"';
}

// The user's code under its own name and line numbers, less what a web page adds to a paste.
std::string codeIn(const std::string& file) {
  std::ifstream in(file);
  if (!in || std::filesystem::is_directory(file)) throw Unusable("cannot read " + file);
  std::string code = "#line 1 " + literalOf(file) + "\n";
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with("\uFEFF")) line.erase(0, 3);
    if (line.starts_with("```")) line.clear();
    for (std::size_t at = 0; (at = line.find("\u00A0", at)) != std::string::npos;)
      line.replace(at, 2, " ");
    code += line + '\n';
  }
  return code;
}

}  // namespace

Path compile(const std::string& file, Build build, const Path& folder) {
  const bool sanitized = build == Build::sanitized;
  const Path program = folder / (sanitized ? "sanitized" : "optimised");
  const std::string source = program.string() + ".cpp";
  const Path log = program.string() + ".log";
  const std::string harness = PROJECT_FOLDER "/tests/judge/harness";

  const auto compiles = [&](const std::string& text, const std::vector<std::string>& steps) {
    std::ofstream(source) << text;
    std::vector<std::string> command{COMPILER_PATH,
                                     "-std=c++20",
                                     "-w",
                                     "-iquote",
                                     std::filesystem::absolute(file).parent_path(),
                                     "-I",
                                     PROJECT_FOLDER,
                                     source};
    command.insert(command.end(), steps.begin(), steps.end());
    return finish(start(command, log)) == 0;
  };
  std::vector<std::string> link{harness + "/serve.cpp", "-o", program, sanitized ? "-Og" : "-O3"};
  if (sanitized) {
    link.insert(link.end(), {"-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                             "-D_GLIBCXX_ASSERTIONS"});
  }

  const std::string prelude = "#include " + literalOf(harness + "/prelude.hpp") + "\n";
  const std::string code = "#define main usersOwnMain\n" + codeIn(file);
  const std::string binding = "\n#include " + literalOf(harness + "/binding.hpp") + "\n";
  if (compiles(prelude + code + binding, link)) return program;
  const std::string errors = readLog(log);
  // A complete file may use a name, such as `count`, that the prelude makes ambiguous.
  if (compiles(code + binding, link)) return program;
  // Without the binding, an unclosed brace is reported in the user's file and not in ours.
  const bool faultIsInBinding = compiles(prelude + code, {"-fsyntax-only"});
  throw Unusable((faultIsInBinding ? errors : readLog(log)) + file + " does not compile");
}

}  // namespace kata_try
