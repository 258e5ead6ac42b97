#include <fstream>
#include <regex>

#include "tests/judge/languages/answer.hpp"

namespace kata_try {
namespace {

// What an online judge imports without being asked. On the first line, to keep the line numbers.
constexpr const char* imports =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; import "
    "java.util.stream.*; ";

// Writes the code without its package, into a file named as javac demands.
Path writeSource(const std::string& pasted, const Path& folder) {
  const std::regex package(R"(^\s*package\s+[\w.]+\s*;)");
  const std::regex type(
      R"((^|;)\s*(@\w+\s+)*(public\s+)?((final|abstract)\s+)*(class|interface|enum|record)\s+(\w+))");
  std::string code;
  std::string name;
  bool hasClass = false;
  for (const std::string& line : linesOf(pasted)) {
    code += std::regex_replace(line, package, "") + '\n';
    std::smatch match;
    if (!std::regex_search(line, match, type)) continue;
    hasClass = true;
    if (match[3].matched && name.empty()) name = match[7];
  }
  Path source = folder / ((name.empty() ? "Solution" : name) + ".java");
  std::ofstream(source) << imports << (hasClass ? code : "class Solution { " + code + "}");
  return source;
}

}  // namespace

Answer prepareJava(const std::string& file, const Path& folder) {
  const Path source = writeSource(pastedCode(file), folder);
  const Path classes = folder / "classes";
  const Path log = folder / "javac.log";
  const int status = finish(start({"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                                   "-nowarn", "-encoding", "UTF-8", "-cp", classes, "-d", classes,
                                   source, harnessFolder() / "KataWorker.java"},
                                  log, log))
                         .status;
  if (status == trading::bench::notFound)
    throw Unusable(file + " needs a JDK, from the package default-jdk-headless");
  if (status != 0) {
    std::string errors = readLog(log);
    replaceAll(errors, source.string(), file);
    throw Unusable(errors + file + " does not compile");
  }
  return {
      {.file = file,
       .folder = folder,
       .command = {"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow",
                   "-Xmn16m", "-Xmx512m", "-cp", classes, "katatry.KataWorker", classes, file},
       .limits = {.shortSeconds = 2, .longSeconds = 5, .memoryMiB = 1024}}};
}

}  // namespace kata_try
