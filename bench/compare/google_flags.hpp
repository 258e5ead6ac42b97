#pragma once

#include "bench/compare/options.hpp"

namespace trading::bench {

// Google Benchmark's flags. Those that shape its own reports are held back during the rounds, each
// of which would write the report anew.
class GoogleFlags {
 public:
  GoogleFlags(std::string program, Words flags);

  void applyForRounds() const;
  void applyForReports() const;

  // The value of --benchmark_NAME, or of its environment variable.
  std::optional<std::string> operator[](const std::string& name) const;

 private:
  void apply(Words flags) const;

  std::string program_;
  Words given_;
};

// Keeps the results of the benchmarks that are registered, and prints nothing.
struct Collector : benchmark::BenchmarkReporter {
  bool ReportContext(const Context&) override { return true; }
  void ReportRuns(const std::vector<Run>& more) override {
    runs.insert(runs.end(), more.begin(), more.end());
  }

  std::vector<Run> runs;
};

}  // namespace trading::bench
