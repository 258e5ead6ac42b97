#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "bench/compare/discovery.hpp"
#include "bench/plumbing/process.hpp"

namespace trading::bench {

// For tests that link layouts, which go to a folder of the test's own, and count under Valgrind.
class RealBuilds : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::create_directories(folder_);
    setenv("TMPDIR", folder_.c_str(), 1);
    setenv("TRADING_BENCH_EXTRAS", "0", 1);
    if (plumbing::run({"valgrind", "--version"}).status != 0) GTEST_SKIP() << "it needs Valgrind";
  }
  void TearDown() override {
    std::filesystem::remove_all(folder_);
    unsetenv("TRADING_BENCH_DAYS");
    unsetenv("TRADING_BENCH_PRICES");
  }

  // The working tree, with those of usual_benchmarks.cpp too.
  static Build buildWithUsualBenchmarks() {
    Build build = buildWorkingTree();
    build.objects.emplace_back(USUAL_BENCHMARKS);
    return build;
  }

  static Benchmarks matching(Builds& builds, const std::string& filter) {
    return findBenchmarks(builds, namesIn(builds, filter));
  }

 private:
  const plumbing::Path folder_ =
      std::filesystem::absolute(testing::UnitTest::GetInstance()->current_test_info()->name());
};

}  // namespace trading::bench
