#include <fmt/format.h>

#include "tests/judge/languages/answer.hpp"

namespace kata_try {
namespace {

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
        "static java.util.List<String> portfolioTradingReport(int[] prices) throws Throwable "
        "{{ return katatry.KataWorker.lines(\n{}\n); }}",
        given.at(Function::report));
  }
  return given.empty() ? "" : "class KataTryGiven { " + methods + " }\n";
}

// A setting such as java.home, from what -XshowSettings prints.
std::string settingOf(const std::string& settings, const std::string& name) {
  const std::size_t start = settings.find(name + " = ") + name.size() + 3;
  return settings.substr(start, settings.find('\n', start) - start);
}

}  // namespace

Answer prepareJava(const Source& source, const Path& folder) {
  // With its performance data on, a JVM that is interrupted leaves a file in hsperfdata_*.
  const std::string noPerfData = "-XX:-UsePerfData";
  const Words javac{"javac", "-J" + noPerfData};
  // Without a JDK, macOS still has a javac, which only says that there is none.
  const Finished settings = run(javac + Words{"-J-XshowSettings:properties", "-version"});
  if (settings.status != 0)
    throw Unusable(source.file + " needs a JDK, from the package default-jdk-headless");
  const Path home = settingOf(settings.output, "java.home");
  const std::string version = "JDK " + settingOf(settings.output, "java.version");

  // javac would take a file answer.java for a class, if the code has an undeclared `answer`.
  const Path answer = folder / "answer.txt";
  const Path given = folder / "given.txt";
  const Path jar = folder / "answer.jar";
  writeFile(answer, source.code);
  writeFile(given, classOfGivenCalls(source.given));
  // JDK 8 keeps its compiler's classes in tools.jar.
  const std::string classPath = joined({folder, home.parent_path() / "lib" / "tools.jar"}, ":");
  runOrThrow<Unusable>(
      javac + Words{"-J-XX:TieredStopAtLevel=1", "-cp", classPath, "-sourcepath", harnessFolder(),
                    "-d", folder, harnessFolder() / "KataCompiler.java",
                    harnessFolder() / "KataWorker.java", harnessFolder() / "KataSlips.java"},
      "The judge does not compile with " + version);
  const Words java{home / "bin" / "java", "-XX:+UseSerialGC", noPerfData};
  Finished compiled = run(java + Words{"-XX:TieredStopAtLevel=1", "-cp", classPath,
                                       "katatry.KataCompiler", answer, given, jar});
  if (compiled.status != 0) {
    replaceAll(compiled.output, answer.string(), source.file);
    // An older JDK lacks some of what an online judge has, so the version may be the cause.
    throw Unusable(compiled.output + source.file + " does not compile with " + version);
  }

  const std::string heap = fmt::format("-Xmx{}m", javaLimits.memoryMiB / 2);
  const Words options{"-ea", "-XX:-OmitStackTraceInFastThrow", "-Xmn16m", heap,
                      "-cp", joined({folder, jar}, ":")};
  const Words worker{"katatry.KataWorker", jar, source.file, std::to_string(javaLimits.stackMiB)};
  return {{source.file, folder, java + options + worker, javaLimits}};
}

}  // namespace kata_try
