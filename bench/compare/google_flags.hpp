#pragma once

#include "bench/compare/arguments.hpp"

namespace trading::bench {

// Google Benchmark's flags. Those that shape its own reports are held back during the rounds, each
// of which would write the report anew.
class GoogleFlags {
 public:
  GoogleFlags(std::string program, Arguments& arguments);

  void applyForRounds() const;
  void applyForReports() const;

  // --benchmark_NAME, or its environment variable.
  std::optional<std::string> operator[](const std::string& name) const;

 private:
  void apply(const Arguments& defaults, const Arguments& overrides) const;

  std::string program_;
  Arguments given_;
};

}  // namespace trading::bench
