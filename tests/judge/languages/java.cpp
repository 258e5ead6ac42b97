#include <fmt/format.h>

#include <regex>

#include "tests/judge/languages/answer.hpp"

namespace kata_try {
namespace {

// What an online judge imports without being asked. On the first line, to keep the line numbers.
constexpr const char* imports =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
    "import java.util.stream.*; import javafx.util.*; ";

// The class that the worker looks in first.
std::string classOfGivenCalls(const Calls& given) {
  std::string methods;
  if (given.contains(Function::total)) {
    methods +=
        fmt::format("static long maxProfit(int[] prices) throws Throwable {{ return\n{}\n; }}",
                    given.at(Function::total));
  }
  if (given.contains(Function::report)) {
    methods += fmt::format(
        "static String[] portfolioTradingReport(int[] prices) throws Throwable {{ return "
        "katatry.KataWorker.lines(\n{}\n); }}",
        given.at(Function::report));
  }
  return given.empty() ? "" : "class KataTryGiven { " + methods + " }\n";
}

// Writes the code without its package, into a file named as javac demands.
Path writeSource(const Source& source, const Path& folder) {
  const std::regex package(R"(^\s*package\s+[\w.]+\s*;)");
  const std::regex type(
      R"((^|;)\s*(@\w+\s+)*(public\s+)?((final|abstract)\s+)*(class|interface|enum|record)\s+(\w+))");
  constexpr int publicGroup = 3;
  constexpr int nameGroup = 7;
  std::string code;
  std::string name;
  bool hasClass = false;
  for (const std::string& line : linesOf(source.code)) {
    code += std::regex_replace(line, package, "") + '\n';
    std::smatch match;
    if (!std::regex_search(line, match, type)) continue;
    hasClass = true;
    if (match[publicGroup].matched && name.empty()) name = match[nameGroup];
  }
  Path file = folder / ((name.empty() ? "Solution" : name) + ".java");
  writeFile(file, imports + (hasClass ? code : "class Solution { " + code + "}\n") +
                      classOfGivenCalls(source.given));
  return file;
}

}  // namespace

Answer prepareJava(const Source& source, const Path& folder) {
  const Words javac{"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"};
  // Without a JDK, macOS still has a javac, which only says that there is none.
  const Finished version = run(javac + Words{"-version"});
  if (version.status != 0)
    throw Unusable(source.file + " needs a JDK, from the package default-jdk-headless");

  const Path file = writeSource(source, folder);
  const Path classes = folder / "classes";
  create_directory(classes);
  Finished compiled =
      run(javac + Words{"-nowarn", "-encoding", "UTF-8", "-cp", classes, "-d", classes, file,
                        harnessFolder() / "KataWorker.java", harnessFolder() / "Pair.java"});
  if (compiled.status != 0) {
    replaceAll(compiled.output, file.string(), source.file);
    // An older JDK lacks some of what an online judge has, so the version may be the cause.
    throw Unusable(
        fmt::format("{}{} does not compile with {}", compiled.output, source.file,
                    version.output.substr(0, version.output.find_last_not_of('\n') + 1)));
  }
  const Words command{"java",
                      "-ea",
                      "-XX:+UseSerialGC",
                      "-XX:-UsePerfData",
                      "-XX:-OmitStackTraceInFastThrow",
                      "-Xmn16m",
                      fmt::format("-Xmx{}m", javaLimits.memoryMiB / 2),
                      "-cp",
                      classes,
                      "katatry.KataWorker",
                      classes,
                      source.file,
                      std::to_string(javaLimits.stackMiB)};
  return {{source.file, folder, command, javaLimits}};
}

}  // namespace kata_try
