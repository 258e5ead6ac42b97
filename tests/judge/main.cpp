// ./kata try: checks pasted answers, then has the benchmark compare them.
#include <sys/resource.h>

#include <algorithm>
#include <iostream>

#include "tests/judge/timing.hpp"
#include "tests/judge/trial.hpp"

namespace kata_try {
namespace {

const char* nameOf(Status status) {
  constexpr const char* names[] = {"PASSED", "INCOMPLETE", "FAILED", "NOT RUN"};
  return names[static_cast<int>(status)];
}

// Honest recursion over 30,000 days needs a large stack under the sanitizers. Workers inherit it.
void enlargeStack() {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min(stack.rlim_max, rlim_t{cppLimits.stackMiB} << 20);
  setrlimit(RLIMIT_STACK, &stack);
}

// The file's name, with its folder if another file has that name too.
std::string shortNameOf(const Path& file, const Words& files) {
  const auto isNamedAlike = [&](const Path& other) { return other.filename() == file.filename(); };
  return std::ranges::count_if(files, isNamedAlike) == 1 ? file.filename() : file;
}

Trial tryOrSayWhyNot(const Source& source, const Options& options, const Path& folder) try {
  return tryAnswer(source, options, folder);
} catch (const Unusable& error) {
  std::cerr << error.what() << '\n';
  return {Status::unusable};
}

int tryAll(const std::vector<Source>& sources, const Options& options, const Path& folder) {
  const bool several = options.files.size() > 1;
  Status worst = Status::passed;
  std::vector<Contestant> contestants;
  if (options.markdown) std::cout << "```text\n";
  for (std::size_t i = 0; i < options.files.size(); ++i) {
    const std::string& file = options.files[i];
    const Path ownFolder = folder / std::to_string(i);
    create_directory(ownFolder);
    if (several) std::cout << "== " << file << '\n';
    const Trial trial = tryOrSayWhyNot(sources[i], options, ownFolder);
    if (several && !options.prices) std::cout << file << ": " << nameOf(trial.status) << "\n\n";
    if (trial.goesToBenchmark) contestants.push_back({shortNameOf(file, options.files), ownFolder});
    worst = std::max(worst, trial.status);
  }
  if (options.markdown) std::cout << "```\n\n";
  if (!contestants.empty())
    worst = std::max(worst, compareAnswers(contestants, options.markdown, folder));

  if (worst == Status::unusable) return 2;
  // PASSED means that every check ran.
  std::cout << (options.prices && worst == Status::passed ? "Right on this input." : nameOf(worst))
            << '\n';
  return worst == Status::passed ? 0 : 1;
}

}  // namespace
}  // namespace kata_try

int main(int argc, char** argv) try {
  using namespace kata_try;
  const auto call = parseOptions(argc, argv);
  if (std::holds_alternative<int>(call)) return std::get<int>(call);
  enlargeStack();
  std::cout << std::unitbuf;  // each verdict as soon as it is known
  const auto& options = std::get<Options>(call);
  // The work runs in a process group of its own, which may not read from the terminal.
  std::vector<Source> sources;
  for (const std::string& file : options.files) sources.push_back(readSource(file, options.given));
  return inTemporaryFolder([&](const Path& folder) { return tryAll(sources, options, folder); });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
