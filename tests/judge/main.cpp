// ./kata try: checks pasted answers, then has the benchmark compare them.
#include <sys/resource.h>

#include <algorithm>
#include <future>
#include <iostream>

#include "build_facts.hpp"
#include "tests/judge/trial.hpp"

namespace kata_try {
namespace {

using namespace std::chrono_literals;

const char* nameOf(Status status) {
  constexpr const char* names[] = {"PASSED", "INCOMPLETE", "FAILED", "NOT RUN"};
  return names[static_cast<int>(status)];
}

// Honest recursion over 30,000 days needs a large stack under the sanitizers. Workers inherit it.
void enlargeStack() {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = std::min<rlim_t>(stack.rlim_max, 64 << 20);
  setrlimit(RLIMIT_STACK, &stack);
}

// The benchmark verifies its own inputs, so an answer can still fail here.
Status compare(const std::vector<std::string>& namesAndLibraries, bool markdown,
               const Path& folder) {
  if (!trading::bench::hasBenchmark) {
    std::cout << "Nothing is timed: this build has TRADING_BUILD_BENCH off.\n\n";
    return Status::passed;
  }
  const Path result = folder / "comparison";
  std::vector<std::string> command{Path(trading::bench::buildFolder) / "bench" / "trading-bench",
                                   "--answers-into", result};
  if (markdown) command.emplace_back("--markdown");
  command.insert(command.end(), namesAndLibraries.begin(), namesAndLibraries.end());
  auto run = std::async(std::launch::async, finish, start(command, "/dev/null", "/dev/null"));
  while (run.wait_for(8s) != std::future_status::ready) std::cerr << "still timing\n";
  const int status = run.get().status;
  std::cout << readLog(result) << '\n';
  if (status != 0 && status != 1)
    std::cout << "The timing was cut short: an answer may leak, or crash when called often.\n\n";
  return status == 1 ? Status::failed : Status::passed;
}

int tryAll(const Options& options, const Path& folder) {
  const bool several = options.files.size() > 1;
  Status worst = Status::passed;
  std::vector<std::string> namesAndLibraries;
  if (options.markdown) std::cout << "```text\n";
  for (std::size_t i = 0; i < options.files.size(); ++i) {
    const std::string& file = options.files[i];
    const Path own = folder / std::to_string(i);
    std::filesystem::create_directory(own);
    if (several) std::cout << "== " << file << '\n';
    Trial trial{Status::unusable};
    try {
      trial = tryAnswer(file, options, own);
    } catch (const Unusable& error) {
      std::cerr << error.what() << '\n';
    }
    if (several && !options.prices) std::cout << file << ": " << nameOf(trial.status) << "\n\n";
    if (!trial.library.empty()) {
      const Path name = Path(file).filename();
      const bool isUnique = std::ranges::count(options.files, name, [](const Path& other) {
                              return other.filename();
                            }) == 1;
      namesAndLibraries.insert(namesAndLibraries.end(),
                               {isUnique ? name.string() : file, trial.library});
    }
    worst = std::max(worst, trial.status);
  }
  if (options.markdown) std::cout << "```\n\n";
  if (!namesAndLibraries.empty())
    worst = std::max(worst, compare(namesAndLibraries, options.markdown, folder));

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
  const Options options = parseOptions({argv + 1, argv + argc});
  if (options.help || options.files.empty()) {
    (options.help ? std::cout : std::cerr) << usage;
    return options.help ? 0 : 2;
  }
  enlargeStack();
  std::cout << std::unitbuf;  // each verdict as soon as it is known
  return trading::bench::inTemporaryFolder(
      [&](const Path& folder) { return tryAll(options, folder); });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
