// Made-up samples, and a page to show them on.
#pragma once

#include <gtest/gtest.h>

#include <sstream>

#include "bench/compare/benchmark.hpp"
#include "bench/compare/page.hpp"

namespace trading::bench {

inline Benchmark timed(const std::string& name, double microseconds, std::size_t samples = 9) {
  Benchmark benchmark = benchmarkNamed(name, name);
  benchmark.seconds = Samples(samples, microseconds / 1e6);
  benchmark.rounds = samples;
  return benchmark;
}

class Tables : public testing::Test {
 protected:
  bool shows(const std::string& text) const { return out.str().find(text) != std::string::npos; }

  std::ostringstream out;
  Page page{out, false, "us"};
};

}  // namespace trading::bench
