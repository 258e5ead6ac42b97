#include <fmt/format.h>

#include <cstdlib>

#include "tests/judge/languages/answer.hpp"
#include "tests/judge/languages/cpp_warnings.hpp"

namespace kata_try {
namespace {

std::string sanitizingFlags() {
  std::string flags =
      "-Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS "
      "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
#ifdef __linux__
  // A position-independent program can crash the address sanitizer as it starts, where the kernel
  // randomises 32 bits of each address.
  flags += " -fno-pie -no-pie";
  // serve.cpp knows a slip by the name of the function that throws, which libc++ would hide.
  flags += " -D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS";
#endif
  return flags;
}

// CXXFLAGS comes last, so that it has the last word.
std::string withUsersFlags(const std::string& flags) {
  const char* const users = std::getenv("CXXFLAGS");
  return users == nullptr || *users == '\0' ? flags : flags + " " + users;
}

std::string literalOf(std::string text) {
  replaceAll(text, "\\", "\\\\");
  replaceAll(text, "\"", "\\\"");
  replaceAll(text, "\n", "\\n");
  return '"' + text + '"';
}

std::string includesOfTheBinding() {
  return "#include <string>\n#include <type_traits>\n#include <vector>\n#include " +
         literalOf(harnessFolder() / "answer_function.hpp") + "\n";
}

std::string codeOfTheBinding() {
  const Path binding = harnessFolder() / "binding.hpp";
  return "# 1 " + literalOf(binding) + "\n" + readFile(binding);
}

// The functions that binding.hpp looks for first.
std::string codeOfGivenCalls(const Calls& given) {
  std::string code;
  for (const auto& [function, expression] : given) {
    code += fmt::format("#line 1 \"--{}\"\nauto {}(std::vector<int>& prices) {{ return {}; }}\n",
                        keyOf(function),
                        function == Function::total ? "kataTryTotal" : "kataTryReport", expression);
  }
  return code;
}

class Build {
 public:
  Build(Source source, Path stem, const std::string& flags)
      : source_(std::move(source)),
        stem_(std::move(stem)),
        compiler_(Words{COMPILER_PROGRAM, NEWEST_STANDARD, "-w", "-iquote",
                        absolute(Path(source_.file)).parent_path(), "-idirafter", SPARE_HEADERS} +
                  splitWords(SYSROOT_FLAGS " " + flags)) {}

  std::string path(const char* ending) const { return stem_.string() + ending; }

  Program link() {
    compileWithBinding();
    Words arguments{harnessFolder() / "serve.cpp", path(".o"), "-o", stem_};
#ifdef __linux__
    // So that serve.cpp sees each throw, and can name the function that it is in.
    arguments = arguments + Words{"-Wl,--wrap=__cxa_throw", "-rdynamic", "-ldl"};
#endif
    runOrThrow<Unusable>(compiler_ + arguments, source_.file + " does not link");
    return {source_.file, stem_.parent_path(), {stem_}, cppLimits};
  }

  // A function that cannot be called must not pass as one that is not there.
  void explainMissing(Function function) {
    const std::string wanted = function == Function::total ? "a whole number" : "a vector<string>";
    if (source_.given.contains(function))
      throw Unusable(fmt::format("--{} does not give {}", keyOf(function), wanted));
    if (!hasFunction(nameOf(function))) return;
    throw Unusable(fmt::format(
        "{}: {} cannot be called.\n"
        "It must take the prices alone and return {}. If it is in a class, that must be Solution,\n"
        "with no arguments to its constructor, and the function must not be private.\n{}",
        source_.file, nameOf(function), wanted, adviceToSayWhatToCall(function)));
  }

  // The binding calls the answer, or the compiler would not look into its inline functions.
  Lines findWarnings() const {
    Build loud = *this;
    std::erase(loud.compiler_, "-w");
    // In the user's language, g++ would print another word for "warning".
    loud.compiler_ = Words{"env", "LC_ALL=C"} + loud.compiler_;
    const Words flags = warningFlags() + Words{"-S", "-o", path(".s")};
    return warningsOn(source_.file, loud.compile(provided_, codeOfTheBinding(), flags).output);
  }

 private:
  // With braces for the brackets after a name, a variable still compiles and a function does not.
  bool hasFunction(const std::string& name) {
    if (preprocessed_.find(name) == std::string::npos) return false;  // which spares a compile
    const std::string braces = fmt::format("#define {0}(...) {0}{{__VA_ARGS__}}\n", name);
    return compile(provided_ + braces, "", {"-fsyntax-only", "-Wno-narrowing"}).status != 0;
  }

  void compileWithBinding() {
    // An online judge provides every standard header without being asked.
    const std::string allOfStd = "#include <bits/stdc++.h>\nusing namespace std;\n";
    const std::string tail = codeOfTheBinding();
    const Words toObject{"-c", "-o", path(".o")};
    const Finished withAllOfStd = compile(allOfStd, tail, toObject);
    if (withAllOfStd.status == 0) {
      provided_ = allOfStd;
      return;
    }
    // A complete file may use a name, such as `count`, that all of std makes ambiguous.
    if (compile("", tail, toObject).status == 0) return;
    // Without the binding, an unclosed brace is reported in the user's file and not in ours.
    const Finished alone = compile(allOfStd, "", {"-fsyntax-only"});
    throw Unusable(fmt::format("{}{} does not compile with {} {}",
                               (alone.status == 0 ? withAllOfStd : alone).output, source_.file,
                               COMPILER_NAME, NEWEST_STANDARD));
  }

  // The tail is added after the preprocessing, so that none of the user's macros reach it.
  Finished compile(const std::string& head, const std::string& tail, const Words& arguments) {
    writeFile(path(".cpp"), includesOfTheBinding() + head + "#define main usersOwnMain\n#line 1 " +
                                literalOf(source_.file) + "\n" + source_.code +
                                codeOfGivenCalls(source_.given));
    Finished preprocessing = run(compiler_ + Words{"-E", path(".cpp"), "-o", path(".ii")});
    if (preprocessing.status != 0) return preprocessing;
    preprocessed_ = readFile(path(".ii"));
    writeFile(path(".ii"), preprocessed_ + tail);
    return run(compiler_ + Words{path(".ii")} + arguments);
  }

  Source source_;
  Path stem_;
  Words compiler_;
  std::string provided_;  // the head with which the answer compiled
  std::string preprocessed_;
};

// It is position-independent and aligned, as the built-in solvers are. NDEBUG is not defined, so
// the answer's assert() calls are still checked.
Program buildOptimised(const Source& source, const Path& folder) {
  Build build(source, folder / "optimised",
              fmt::format("-fPIC -fvisibility=hidden {} {}", ALIGNMENT_FLAGS, optimisingFlags()));
  return build.link();
}

}  // namespace

std::string optimisingFlags() { return withUsersFlags("-O3"); }

Answer prepareCpp(const Source& source, const Path& folder, std::launch when) {
  auto optimised = std::async(when, buildOptimised, source, folder);
  Build checked(source, folder / "sanitized", withUsersFlags(sanitizingFlags()));
  const Program program = checked.link();
  return {program, std::move(optimised),
          [checked](Function function) mutable { checked.explainMissing(function); },
          [checked] { return checked.findWarnings(); }};
}

}  // namespace kata_try
