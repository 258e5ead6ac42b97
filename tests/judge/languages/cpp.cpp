#include <wordexp.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "build_facts.hpp"
#include "tests/judge/languages/answer.hpp"
#include "tests/judge/languages/cpp_names.hpp"

namespace kata_try {
namespace {

using Words = std::vector<std::string>;

// A position-independent program can crash the address sanitizer as it starts, where the kernel
// randomises 32 bits of each address.
#ifdef __linux__
const Words fixedAddresses{"-fno-pie", "-no-pie"};
#else
const Words fixedAddresses;
#endif

const Words sanitizing{"-Og",
                       "-g1",
                       "-fsanitize=address,undefined",
                       "-fno-sanitize-recover=all",
                       "-D_GLIBCXX_ASSERTIONS",
                       "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"};
// Aligned as the built-in solvers are.
const Words optimising{"-O3",
                       "-fPIC",
                       "-fvisibility=hidden",
                       "-falign-functions=64",
                       "-falign-loops=64",
                       "-falign-jumps=32"};

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Words usersFlags() {
  const char* const flags = std::getenv("CXXFLAGS");
  wordexp_t split{};
  if (wordexp(flags == nullptr ? "" : flags, &split, WRDE_NOCMD) != 0)
    throw Unusable("cannot split CXXFLAGS into words");
  Words words(split.we_wordv, split.we_wordv + split.we_wordc);
  wordfree(&split);
  return words;
}

std::string literalOf(std::string text) {
  replaceAll(text, "\\", "\\\\");
  replaceAll(text, "\"", "\\\"");
  replaceAll(text, "\n", "\\n");
  return '"' + text + '"';
}

std::string contentsOf(const Path& path) {
  std::ifstream in(path);
  return {std::istreambuf_iterator<char>(in), {}};
}

class Build {
 public:
  Build(std::string file, Path stem, const Words& flags)
      : file_(std::move(file)),
        code_(pastedCode(file_)),
        stem_(std::move(stem)),
        compiler_(Words{trading::bench::compilerPath, "-std=c++20", "-w", "-iquote",
                        std::filesystem::absolute(file_).parent_path(), "-iquote",
                        trading::bench::projectFolder, "-idirafter", harnessFolder()} +
                  flags + usersFlags()) {}

  Program link() {
    const Path binding = harnessFolder() / "binding.hpp";
    const std::string tail = "# 1 " + literalOf(binding) + "\n" + contentsOf(binding);
    if (!preprocess(true) || !compiles(tail, {"-c", "-o", path(".o")})) {
      const std::string errors = readLog(path(".log"));
      // A complete file may use a name, such as `count`, that all of std makes ambiguous.
      if (!preprocess(false) || !compiles(tail, {"-c", "-o", path(".o")})) {
        // Without the binding, an unclosed brace is reported in the user's file and not in ours.
        const bool faultIsInBinding = preprocess(true) && compiles("", {"-fsyntax-only"});
        throw Unusable((faultIsInBinding ? errors : readLog(path(".log"))) + file_ +
                       " does not compile");
      }
    }
    runOrThrow({harnessFolder() / "serve.cpp", path(".o"), "-o", stem_});
    return {file_,
            stem_.parent_path(),
            {stem_},
            {.shortSeconds = 0.5, .longSeconds = 3, .memoryMiB = 512}};
  }

  void linkLibrary() const { runOrThrow({"-shared", path(".o"), "-o", path(".so")}); }

  void explainMissing(const std::vector<Function>& found) const {
    if (found.size() == 2) return;
    const std::string code = ownCode(preprocessed_);
    for (const Function function : {Function::total, Function::report}) {
      if (std::ranges::count(found, function) == 0 && mentionsFunction(code, nameOf(function))) {
        throw Unusable(file_ + ": " + whyUncallable(function, guessCall(code, nameOf(function))));
      }
    }
    if (!found.empty()) return;
    throw Unusable(
        file_ +
        " has neither of these, as a free function or a public member of class Solution:\n  " +
        signatureOf(Function::total) + "\n  " + signatureOf(Function::report) +
        "\nIf yours has another name, " + connect(Function::total, guessCall(code, "")));
  }

 private:
  static std::string signatureOf(Function function) {
    return (function == Function::total ? "int " : "vector<string> ") +
           std::string(nameOf(function)) + "(vector<int>& prices)";
  }

  static std::string connect(Function function, const std::string& call) {
    return "connect it with a last line such as:\n  " + signatureOf(function) + " { return " +
           call + "; }";
  }

  // The compiler's own words for what stops a plain call.
  std::string whyUncallable(Function function, const std::string& call) const {
    const std::string result =
        function == Function::total ? "long long" : "std::vector<std::string>";
    std::string reason =
        nameOf(function) + std::string(" cannot be called as ") + signatureOf(function);
    if (compiles(result + " kataTry(std::vector<int>& prices) { return " + call + "; }",
                 {"-fsyntax-only"})) {
      const bool isInPlace = call.starts_with("Solution().") || call.starts_with(nameOf(function));
      return reason + (isInPlace ? ": it does not return a whole number"
                                 : ": it is not in class Solution, so " + connect(function, call));
    }
    for (const std::string& line : linesOf(readLog(path(".log")))) {
      if (const std::size_t at = line.find("error: "); at != std::string::npos)
        return reason + ":\n  " + line.substr(at + 7);
    }
    return reason;
  }

  std::string path(const char* ending) const { return stem_.string() + ending; }

  bool run(const Words& arguments) const {
    return finish(start(compiler_ + arguments, path(".log"), path(".log"))).status == 0;
  }

  void runOrThrow(const Words& arguments) const {
    if (!run(arguments)) throw Unusable(readLog(path(".log")) + file_ + " does not link");
  }

  // An online judge provides every standard header without being asked.
  bool preprocess(bool withAllOfStd) {
    std::ofstream(path(".cpp")) << "#include " << literalOf(harnessFolder() / "prelude.hpp") << '\n'
                                << (withAllOfStd
                                        ? "#include <bits/stdc++.h>\nusing namespace std;\n"
                                        : "")
                                << "#define main usersOwnMain\n#line 1 " << literalOf(file_) << '\n'
                                << code_;
    const bool done = run({"-E", path(".cpp"), "-o", path(".ii")});
    preprocessed_ = contentsOf(path(".ii"));
    return done;
  }

  bool compiles(const std::string& tail, const Words& arguments) const {
    std::ofstream(path(".ii")) << preprocessed_ << tail;
    return run(Words{path(".ii")} + arguments);
  }

  std::string file_;
  std::string code_;
  Path stem_;
  Words compiler_;
  std::string preprocessed_;
};

}  // namespace

Path libraryBeside(const Program& optimised) { return optimised.command[0] + ".so"; }

Answer prepareCpp(const std::string& file, const Path& folder, std::launch when) {
  Build checked(file, folder / "sanitized", sanitizing + fixedAddresses);
  auto optimised =
      std::async(when, [build = Build(file, folder / "optimised", optimising)]() mutable {
        Program program = build.link();
        build.linkLibrary();
        return program;
      });
  const Program program = checked.link();
  return {program, std::move(optimised),
          [checked](const auto& found) { checked.explainMissing(found); }};
}

}  // namespace kata_try
