// try-timer text|markdown FLAGS [NAME OBJECT]...: compares answers in C++, which were compiled with
// those flags, with each other and with the built-in solvers. It is a process of its own, because
// an answer may crash it. It prints the tables or an error, and exits as trading-bench does.
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <sstream>

#include "bench/compare/discovery.hpp"
#include "bench/compare/times.hpp"
#include "bench/compare/verdicts.hpp"
#include "bench/compare/wrong_call.hpp"

namespace kata_try {
namespace {

using namespace trading::bench;

// One for each answer, and then the library's.
Builds buildsOf(const std::string& flags, const Words& namesAndObjects) {
  Build library = buildWorkingTree();
  library.name = "the built-in solvers";
  library.objects.emplace_back(RIVAL_BENCHMARK);
  Builds builds;
  for (std::size_t i = 0; i + 1 < namesAndObjects.size(); i += 2) {
    std::string name = namesAndObjects[i];
    while (std::ranges::count(builds, name, &Build::name) > 0) name += " again";
    builds.push_back({.name = name,
                      .compiler = library.compiler,
                      .version = library.version,
                      .flags = flags,
                      .sysrootFlags = library.sysrootFlags,
                      .objects = {namesAndObjects[i + 1], ANSWER_BENCHMARK},
                      .libraries = {SERIES_LIBRARY}});
  }
  builds.push_back(library);
  return builds;
}

// Those of the answers, and their rivals.
Benchmarks benchmarksOf(Builds& builds) {
  const std::size_t library = builds.size() - 1;
  Benchmarks wanted;
  for (const auto& [job, all] :
       groupBy(findBenchmarks(builds, namesIn(builds, "/process_time$")), &Benchmark::job)) {
    const bool isAnswered = all[0].build != library;
    if (isAnswered) wanted.insert(wanted.end(), all.begin(), all.end());
  }
  for (Benchmark& one : wanted) {
    if (one.build != library) one.contender = builds[one.build].name;
  }
  return wanted;
}

// One answer wants its verdict soon. Telling two apart takes more rounds.
Schedule scheduleFor(std::size_t answers) {
  if (const char* rounds = std::getenv("BENCHMARK_REPETITIONS")) {
    return {.rounds = static_cast<std::size_t>(std::max(1, std::stoi(rounds))),
            .mostSeconds = INFINITY};
  }
  return answers == 1 ? Schedule{.rounds = 16, .mostSeconds = 0.3}
                      : Schedule{.rounds = 512, .mostSeconds = 3};
}

const char* introductionTo(const std::string& job) {
  if (job == "total") return "maxProfit on 30,000 days, beside the built-in solvers:";
  return "portfolioTradingReport on 30,000 days, beside the library's tuned function (a table of "
         "numerals) and the plain interview answer (to_string and +):";
}

void compare(Page& page, Builds builds) {
  const std::size_t answers = builds.size() - 1;
  Benchmarks all = benchmarksOf(builds);
  const Words doubts = measureTimes(all, builds, scheduleFor(answers));
  for (Benchmark& one : all) one.name = one.job + "/" + one.input;

  showBuilds(page, builds);
  for (const auto& [job, rivals] : groupBy(all, &Benchmark::job)) {
    const std::vector<Group> shapes = groupBy(rivals, &Benchmark::input);
    const auto isAnswer = [&](const Benchmark& one) { return one.build < answers; };
    page.paragraph(introductionTo(job));
    showGrid(page, job, shapes, /*ranked=*/std::ranges::count_if(shapes[0].members, isAnswer));
    if (job != "total") continue;
    page.paragraph(
        "daily-gains subtracts and adds in 64 bits, to be exact for all 32-bit prices. Within the "
        "kata's bounds 32 bits are enough, so the same idea can fit twice the days in a vector.");
  }
  showVerdicts(page, all, {builds.begin(), builds.end() - 1}, /*listsEveryRow=*/true);
  showMethod(page, all, doubts);
}

}  // namespace
}  // namespace kata_try

int main(int argc, char** argv) {
  using namespace kata_try;
  if (argc < 5) return 2;
  // An answer may print what it likes, so its standard output is not ours.
  std::FILE* const output = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);

  std::ostringstream text;
  Page page(text, argv[1] == std::string_view("markdown"), "us");
  int status = 0;
  try {
    compare(page, buildsOf(argv[2], {argv + 3, argv + argc}));
  } catch (const std::exception& error) {
    page.paragraph(error.what());
    status = dynamic_cast<const WrongCall*>(&error) != nullptr ? 2 : 1;
  }
  std::fputs(text.str().c_str(), output);
  std::fclose(output);
  return status;
}
