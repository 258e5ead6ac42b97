#include "bench/compare/layouts.hpp"

#include <benchmark/benchmark.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <future>
#include <random>
#include <thread>
#include <tuple>

#include "bench/compare/wrong_call.hpp"
#include "bench/plumbing/process.hpp"

namespace trading::bench {
namespace {

using namespace plumbing;

// A layout exports nothing, or two builds could share a variable or call each other.
Words hidingFlags() {
#ifdef __APPLE__
  return {"-Wl,-unexported_symbol,*"};
#else
  return {"-Xlinker", "--version-script=" PROJECT_FOLDER "/bench/compare/exports.map"};
#endif
}

// 13 paddings span a page, so in the later layouts an object may start anywhere in one.
Words arranged(Words objects, bool isFirstLayout) {
  std::random_device random;
  std::uniform_int_distribution paddings(0U, 12U);
  if (!isFirstLayout) std::ranges::shuffle(objects, random);
  Words padded;
  for (const std::string& object : objects) {
    const Words gap =
        isFirstLayout ? Words{BOUNDARY_OBJECT} : Words(paddings(random), PADDING_OBJECT);
    padded = padded + gap + Words{object};
  }
  return padded;
}

// Without debug information it links sooner, and Valgrind 3.19 can read what clang has compiled.
Words linkCommand(const Build& build, const Words& objects, const Path& layout) {
  return Words{build.compiler, "-shared", "-o", layout, "-Wl,-S"} + hidingFlags() +
         splitWords(build.sysrootFlags + " " + build.flags) + objects + build.libraries +
         Words{GOOGLE_BENCHMARK_LIBRARY};
}

// Some libraries cannot be unloaded, such as one with a thread_local vector. Opening such a file
// again would register nothing, so each load is of a copy.
void* load(const Path& layout) {
  static int loads = 0;
  const Path copy = fmt::format("{}.{}", layout.string(), ++loads);
  std::filesystem::copy_file(layout, copy);
  void* const handle = dlopen(copy.c_str(), RTLD_NOW | RTLD_LOCAL);
  std::filesystem::remove(copy);
  if (handle != nullptr) return handle;
  throw WrongCall(fmt::format(
      "{}\nA build does not load. Each must use the same C++ standard library as Google Benchmark, "
      "in the same mode.",
      dlerror()));
}

}  // namespace

void linkLayouts(Builds& builds, std::size_t count) {
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  std::deque<std::future<std::string>> running;
  const auto waitUntilRunning = [&](std::size_t most) {
    for (; running.size() > most; running.pop_front()) std::ignore = running.front().get();
  };
  for (std::size_t i = 0; i < builds.size(); ++i) {
    Build& build = builds[i];
    while (build.layouts.size() < count) {
      const Words objects = arranged(build.objects, build.layouts.empty());
      const Path layout = std::filesystem::temp_directory_path() /
                          fmt::format("build-{}-layout-{}.so", i, build.layouts.size());
      waitUntilRunning(cores - 1);
      running.push_back(std::async(std::launch::async, runOrThrow<WrongCall>,
                                   linkCommand(build, objects, layout),
                                   build.name + " does not link"));
      build.layouts.push_back(layout);
    }
  }
  waitUntilRunning(0);
}

// An exception ends the program, and leaves the layouts loaded until its message is out.
void whileLoaded(const std::vector<Path>& layouts, const std::function<void()>& work) {
  std::vector<void*> handles(layouts.size());
  std::ranges::transform(layouts, handles.begin(), load);
  work();
  benchmark::ClearRegisteredBenchmarks();  // while their code is still there
  for (void* const handle : handles) dlclose(handle);
}

}  // namespace trading::bench
