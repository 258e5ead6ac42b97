#include "bench/compare/builds.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>
#include <thread>

#include "bench/compare/wrong_call.hpp"
#include "bench/plumbing/process.hpp"

namespace trading::bench {
namespace {

using namespace plumbing;
namespace fs = std::filesystem;

// The other builds are kept here for the next run.
Path otherBuildsFolder() { return Path(BUILD_FOLDER) / "bench" / "builds"; }

// describe_build.cmake has written the file. Each line starts with the name of a field.
Build readBuild(const std::string& name, const Path& folder, const std::string& config) {
  Build build{name};
  for (const std::string& line : linesOf(readFile(folder / ("build-" + config + ".txt")))) {
    const std::string value =
        line.substr(std::min(line.size(), line.find_first_not_of(' ', line.find(' '))));
    if (line.starts_with("compiler ")) build.compiler = value;
    if (line.starts_with("version ")) build.version = value;
    if (line.starts_with("flags ")) build.flags = value;
    if (line.starts_with("details ")) build.details = value;
    if (line.starts_with("sysroot ")) build.sysrootFlags = value;
    if (line.starts_with("object ")) build.objects.push_back(value);
    if (line.starts_with("library ")) build.libraries.push_back(value);
  }
  return build;
}

void compile(const Path& folder, const std::string& config, const Words& targets,
             const std::string& failure) {
  const std::string cores = std::to_string(std::max(1U, std::thread::hardware_concurrency()));
  const Words build{CMAKE_PROGRAM, "--build", folder, "--config", config, "--parallel", cores};
  runOrThrow<WrongCall>(build + Words{"--target"} + targets, failure);
}

// CMake keeps what a folder was first configured with, so each choice of settings has its own.
Path folderFor(const Path& sources, const Words& settings) {
  const std::string choice = sources.string() + readFile(INITIAL_CACHE) + joined(settings, " ");
  return otherBuildsFolder() / fmt::format("{:016x}", std::hash<std::string>{}(choice));
}

// `ifBenchmarksFail` is the message for when the library builds, and the benchmarks do not.
Build buildOther(const std::string& name, const Path& sources, const std::string& config,
                 const Words& settings, const std::string& ifBenchmarksFail) {
  std::cerr << "building " << name << '\n';
  const Path folder = folderFor(sources, settings);
  const Words tools{CMAKE_PROGRAM, "-G", CMAKE_GENERATOR, "-C", INITIAL_CACHE};
  const Words folders{"-S", sources, "-B", folder};
  const Words configs{"-DCMAKE_BUILD_TYPE=" + config, "-DCMAKE_CONFIGURATION_TYPES=" + config};
  runOrThrow<WrongCall>(tools + folders + configs + settings, name + " does not build");
  compile(folder, config, {"trading"}, name + " does not build");
  compile(folder, config, {"bench-series", "bench-objects"}, ifBenchmarksFail);
  return readBuild(name, folder, config);
}

// The revision's files, taken from git without touching the checkout or its index.
Path sourcesOf(const std::string& revision) {
  const Words git{"git", "-C", PROJECT_FOLDER};
  std::string failure = "--against: git knows no revision named " + revision;
  if (run(git + Words{"rev-parse", "--is-shallow-repository"}).output == "true\n") {
    failure +=
        "\nThis clone is shallow. Run git fetch --unshallow, or in GitHub Actions give the "
        "checkout a fetch-depth of 2 for HEAD^1, or 0 for any revision.";
  }
  const Words findCommit{"rev-parse", "--verify", "--quiet", "--end-of-options",
                         revision + "^{commit}"};
  const std::string commit = linesOf(runOrThrow<WrongCall>(git + findCommit, failure)).back();
  const Path folder = otherBuildsFolder() / commit;
  if (!fs::exists(folder / "sources")) {
    fs::create_directories(folder / "partial");
    runOrThrow<WrongCall>(git + Words{"archive", "--output", folder / "sources.tar", commit},
                          failure);
    runOrThrow<WrongCall>({"tar", "-xf", folder / "sources.tar", "-C", folder / "partial"},
                          "cannot unpack " + revision);
    fs::rename(folder / "partial", folder / "sources");
  }
  return folder / "sources";
}

}  // namespace

bool Build::isOptimised() const {
  std::string level = "-O0";
  for (const std::string& flag : splitWords(flags)) {
    if (flag.starts_with("-O")) level = flag;
  }
  return level != "-O0";
}

Build buildWorkingTree() {
  const std::string name = "the working tree";
  // In a read-only checkout, ./kata has seen to it that nothing is out of date.
  if (access(BUILD_FOLDER, W_OK) == 0) {
    compile(BUILD_FOLDER, BUILD_CONFIG, {"trading", "bench-series", "bench-objects"},
            name + " does not build");
  }
  return readBuild(name, BUILD_FOLDER, BUILD_CONFIG);
}

Build buildRevision(const std::string& revision) {
  const std::string ifBenchmarksFail = fmt::format(
      "Today's benchmarks run on both libraries, but do not compile with that of {0}: they use "
      "something that {0} lacks, which the errors above name.\nCompare without the benchmark that "
      "uses it, and add that in a later change, when both sides have what it needs.",
      revision);
  return buildOther(revision, sourcesOf(revision), BUILD_CONFIG, {}, ifBenchmarksFail);
}

Build buildWith(const std::string& compilerAndFlags) {
  const Words words = splitWords(compilerAndFlags);
  if (words.empty() || run({words[0], "--version"}).status != 0) {
    throw WrongCall("--build '" + compilerAndFlags +
                    "' does not start with a compiler that runs here");
  }
  const std::size_t endOfCompiler =
      compilerAndFlags.find(' ', compilerAndFlags.find(words[0]) + words[0].size());
  const std::string flags =
      compilerAndFlags.substr(std::min(endOfCompiler, compilerAndFlags.size()));
  const Words settings{"-DCMAKE_CXX_COMPILER=" + words[0],
                       "-DCMAKE_CXX_COMPILER_ARG1=", "-DCMAKE_CXX_FLAGS=" + flags};
  // The configuration None adds no flags of its own.
  return buildOther(compilerAndFlags, PROJECT_FOLDER, "None", settings,
                    "the benchmarks do not build with " + compilerAndFlags);
}

}  // namespace trading::bench
