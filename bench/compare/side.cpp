#include "bench/compare/side.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <deque>
#include <future>
#include <random>

#include "bench/compare/module/entry.hpp"
#include "bench_facts.hpp"
#include "build_facts.hpp"
#include "plumbing/process.hpp"

namespace trading::bench {
namespace {

using namespace plumbing;

// Without this, the modules of two sides could share a variable or call each other.
Words hidingFlags() {
#ifdef __APPLE__
  return {"-Wl,-exported_symbol,_module*"};
#else
  return {"-Xlinker", "--version-script=" +
                          (Path(projectFolder) / "bench/compare/module/exports.map").string()};
#endif
}

// In a random order, with random gaps. 13 paddings span a page, so an object may start anywhere in
// one.
Words shuffledObjects(Words objects, std::mt19937& random) {
  constexpr unsigned mostPaddings = 12;
  std::ranges::shuffle(objects, random);
  Words padded;
  for (const std::string& object : objects) {
    padded.insert(padded.end(), std::uniform_int_distribution(0U, mostPaddings)(random),
                  paddingObject);
    padded.push_back(object);
  }
  return padded;
}

}  // namespace

bool Side::isOptimised() const {
  std::string level = "-O0";
  for (const std::string& flag : splitWords(flags)) {
    if (flag.starts_with("-O")) level = flag;
  }
  return level != "-O0";
}

Side readSide(const std::string& name, const Path& folder) {
  Side side{name};
  for (const std::string& line : linesOf(readFile(folder / "side.txt"))) {
    const std::string value = line.substr(line.find(' ') + 1);
    if (line.starts_with("compiler ")) side.compiler = value;
    if (line.starts_with("version ")) side.version = value;
    if (line.starts_with("flags ")) side.flags = value;
    if (line.starts_with("object ")) side.objects.push_back(value);
    if (line.starts_with("library ")) side.libraries.push_back(value);
  }
  return side;
}

void linkLayouts(std::vector<Side>& sides, std::size_t count, const Path& folder) {
  std::mt19937 random(std::random_device{}());
  std::deque<std::future<std::string>> running;
  const auto waitUntilRunning = [&](std::size_t most) {
    for (; running.size() > most; running.pop_front()) running.front().get();
  };
  for (std::size_t i = 0; i < sides.size(); ++i) {
    Side& side = sides[i];
    while (side.modules.size() < count) {
      const Path module = folder / ("side-" + std::to_string(i) + "-layout-" +
                                    std::to_string(side.modules.size()) + ".so");
      const Words command = Words{side.compiler, "-shared", "-o", module} + splitWords(side.flags) +
                            hidingFlags() + shuffledObjects(side.objects, random) + side.libraries +
                            Words{benchmarkLibrary};
      waitUntilRunning(std::max(1U, std::thread::hardware_concurrency()) - 1);
      running.push_back(std::async(std::launch::async, runOrThrow<WrongCall>, command,
                                   side.name + " does not link"));
      side.modules.push_back(module);
    }
  }
  waitUntilRunning(0);
}

Module::Module(const Path& file, Scope scope) {
  void* const handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle == nullptr) throw WrongCall(dlerror());
  handle_.reset(handle, dlclose);
  const auto library =
      reinterpret_cast<decltype(&moduleStandardLibrary)>(dlsym(handle, "moduleStandardLibrary"));
  if (library() != std::string_view(standardLibrary())) {
    throw WrongCall(
        "every build must use the same C++ standard library as the benchmark, in the same mode");
  }
  reinterpret_cast<decltype(&moduleRows)>(dlsym(handle, "moduleRows"))(scope, &rows_);
}

const Row& Module::row(const std::string& name) const {
  const auto found = std::ranges::find(rows_, name, &Row::name);
  if (found == rows_.end()) throw WrongCall("the benchmark is out of date: it has no row " + name);
  return *found;
}

}  // namespace trading::bench
