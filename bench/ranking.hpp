// Prints Google Benchmark's results as a ranking for each job and input.
#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace trading::bench {

class Ranking : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override;
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  struct Result {
    std::string group;  // job/input
    std::string contender;
    std::string role;
    double nanoseconds = 0;
    double spread = -1;  // unknown with one repetition
    double days = 0;
  };

  static void print(std::vector<Result> group);

  // Keyed by order of registration, because the rows run in random order.
  std::map<std::pair<std::int64_t, std::int64_t>, Result> results_;
  std::map<std::string, std::string> fits_;
};

}  // namespace trading::bench
