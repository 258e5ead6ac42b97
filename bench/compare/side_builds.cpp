// Compiles the sides, inside the build folder, where they are kept for the next run.
#include <fmt/core.h>

#include <iostream>
#include <thread>

#include "bench/compare/side.hpp"
#include "build_facts.hpp"
#include "plumbing/process.hpp"

namespace trading::bench {
namespace {

using namespace plumbing;
namespace fs = std::filesystem;

Path sidesFolder() { return Path(buildFolder) / "bench" / "sides"; }

void build(const std::string& name, const Path& folder) {
  const std::string cores = std::to_string(std::max(1U, std::thread::hardware_concurrency()));
  runOrThrow<WrongCall>(
      {cmakePath, "--build", folder, "--parallel", cores, "--target", "bench-rows", "bench-shapes"},
      name + " does not build");
}

Side buildSide(const std::string& name, const Path& sources, const Path& folder,
               const Words& settings) {
  std::cerr << "building " << name << '\n';
  const Words configure{cmakePath,
                        "-S",
                        Path(projectFolder) / "bench/compare/module",
                        "-B",
                        folder,
                        "-C",
                        Path(buildFolder) / "bench/compare/module/same_tools.cmake",
                        "-DSOURCE=" + sources.string()};
  runOrThrow<WrongCall>(configure + settings, name + " does not build");
  build(name, folder);
  return readSide(name, folder);
}

// The revision's files, taken from git without touching the checkout or its index.
Path sourcesOf(const std::string& revision) {
  const std::string failure = "--against: git knows no revision named " + revision;
  const Words git{"git", "-C", projectFolder};
  const Words findCommit{"rev-parse", "--verify", "--quiet", "--end-of-options",
                         revision + "^{commit}"};
  const std::string commit = linesOf(runOrThrow<WrongCall>(git + findCommit, failure)).back();
  const Path folder = sidesFolder() / commit;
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

Side thisBuild() { return readSide("this build", Path(buildFolder) / "bench"); }

Side workingTree() {
  build("the working tree", buildFolder);
  return readSide("the working tree", Path(buildFolder) / "bench");
}

Side buildRevision(const std::string& revision) {
  const Path sources = sourcesOf(revision);
  return buildSide(revision, sources, sources.parent_path() / "build", {});
}

Side buildWith(const std::string& compilerAndFlags) {
  const Words words = splitWords(compilerAndFlags);
  if (words.empty() || run({words[0], "--version"}).status != 0) {
    throw WrongCall("--build '" + compilerAndFlags +
                    "' does not start with a compiler that runs here");
  }
  const std::size_t endOfCompiler =
      compilerAndFlags.find(' ', compilerAndFlags.find(words[0]) + words[0].size());
  const std::string flags =
      compilerAndFlags.substr(std::min(endOfCompiler, compilerAndFlags.size()));
  const Path folder =
      sidesFolder() / fmt::format("{:016x}", std::hash<std::string>{}(compilerAndFlags));
  // The build type None adds no flags of its own.
  return buildSide(compilerAndFlags, projectFolder, folder,
                   {"-DCMAKE_CXX_COMPILER=" + words[0], "-DCMAKE_CXX_FLAGS=" + flags,
                    "-DCMAKE_BUILD_TYPE=None"});
}

}  // namespace trading::bench
