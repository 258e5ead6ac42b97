#include "bench/compare/registry.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>
#include <utility>

#include "bench/compare/wrong_call.hpp"
#include "bench/plumbing/process.hpp"

namespace trading::bench {
namespace {

using Run = benchmark::BenchmarkReporter::Run;

// Google Benchmark 1.8 renamed the field.
std::string errorOf(const auto& run) {
  if constexpr (requires { run.skip_message; }) {
    return run.skip_message;
  } else {
    return run.error_message;
  }
}

Benchmark benchmarkOf(const Run& run) {
  const std::string& clock = run.run_name.time_type;
  const bool wantsRealTime = clock.ends_with("real_time") || clock.ends_with("manual_time");
  const double seconds = wantsRealTime ? run.real_accumulated_time : run.cpu_accumulated_time;

  Benchmark benchmark = benchmarkNamed(run.run_name.str(), run.run_name.function_name);
  benchmark.label = run.report_label;
  benchmark.clock = clock;
  benchmark.threads = run.threads;
  if (run.counters.contains("days")) benchmark.days = run.counters.at("days");
  benchmark.seconds = {seconds / static_cast<double>(run.iterations)};
  benchmark.wallSeconds = {run.real_accumulated_time / static_cast<double>(run.iterations)};
  return benchmark;
}

// Keeps one result for each benchmark, and prints nothing.
struct Collector : benchmark::BenchmarkReporter {
  bool ReportContext(const Context&) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      const bool isRepetition = run.run_type == Run::RT_Iteration;
      if (!isRepetition && run.aggregate_name != "median") continue;
      Benchmark& result = results[{run.family_index, run.per_family_instance_index}];
      const Benchmark earlier = std::exchange(result, benchmarkOf(run));  // a median comes last
      result.calls = isRepetition ? static_cast<double>(run.iterations) : earlier.calls;
      result.error = earlier.error.empty() ? errorOf(run) : earlier.error;
    }
  }

  std::map<std::pair<std::int64_t, std::int64_t>, Benchmark> results;
};

// On macOS, Google Benchmark warns that it cannot find the clock's rate, which no table uses. It
// looks only once, so it does that now, with nobody listening.
void examineCpuQuietly() {
  const int errors = dup(STDERR_FILENO);
  close(STDERR_FILENO);
  benchmark::CPUInfo::Get();
  dup2(errors, STDERR_FILENO);
  close(errors);
  std::cerr.clear();
}

// Google Benchmark would print its help, and exit with status 0.
void refuseBadValue() { throw WrongCall("a --benchmark_ flag has a wrong value; see --help"); }

}  // namespace

void setGoogleFlags(Words flags) {
  static char program[] = "trading-bench";  // Google Benchmark keeps this pointer
  std::vector<char*> arguments{program};
  for (std::string& flag : flags) arguments.push_back(flag.data());
  auto count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data(), refuseBadValue);
  if (count > 1) throw WrongCall(std::string("unknown flag ") + arguments[1]);
}

std::string minTimeFlag(double seconds) {
  return fmt::format("--benchmark_min_time={}{}", seconds, SECONDS_SUFFIX);
}

Words namesMatching(const std::string& filter) {
  setGoogleFlags({"--benchmark_out=", "--benchmark_list_tests=true"});
  std::ostringstream names;
  Collector collector;
  collector.SetOutputStream(&names);
  benchmark::RunSpecifiedBenchmarks(&collector, filter);
  return plumbing::linesOf(names.str());
}

Benchmarks runBenchmarks(const Words& names, std::size_t rounds, double roundSeconds) {
  setGoogleFlags({"--benchmark_out=", "--benchmark_list_tests=false",
                  "--benchmark_enable_random_interleaving=true",
                  fmt::format("--benchmark_repetitions={}", rounds), minTimeFlag(roundSeconds)});
  examineCpuQuietly();
  return runAsFlagsSay(names, /*toScreen=*/false);
}

Benchmarks runAsFlagsSay(Words names, bool toScreen) {
  for (std::string& name : names) name = plumbing::escaped(name, R"(.[\()*+?{|^$)");
  const std::string filter = "^(" + plumbing::joined(names, "|") + ")$";
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(toScreen ? nullptr : &collector, filter);
  Benchmarks results;
  results.reserve(collector.results.size());
  for (const auto& [place, result] : collector.results) results.push_back(result);
  return results;
}

void runNamed(const std::string& what, const std::function<void()>& work) try {
  plumbing::setActivity(what);
  work();
  plumbing::setActivity("");
} catch (const std::exception& error) {
  plumbing::setActivity("");
  if (dynamic_cast<const WrongCall*>(&error) != nullptr)
    throw WrongCall(what + ": " + error.what());
  throw std::runtime_error(error.what() + (" from " + what));
}

Benchmark takeResult(Benchmarks& results, const std::string& name, const std::string& build) {
  const auto found = std::ranges::find(results, name, &Benchmark::name);
  const std::string error = found == results.end() ? "no result" : found->error;
  if (!error.empty()) throw std::runtime_error(error + " from " + name + " in " + build);
  Benchmark result = std::move(*found);
  results.erase(found);
  return result;
}

}  // namespace trading::bench
