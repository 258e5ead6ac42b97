// A build is the benchmarks and the library as object files: those of the working tree, of a
// revision, or of another compiler.
#pragma once

#include "bench/plumbing/text.hpp"

namespace trading::bench {

using plumbing::Path;
using plumbing::Words;

struct Build {
  std::string name;
  std::string compiler{};
  std::string version{};  // "GNU 12.2.0"
  std::string flags{};
  std::string details{};  // definitions, the flags of single files, and Highway's version
  std::string sysrootFlags{};
  Words objects{};
  Words libraries{};
  std::vector<Path> layouts{};  // those that have been linked so far

  std::string madeWith() const { return version + " " + flags + " " + details; }
  bool isOptimised() const;
};
using Builds = std::vector<Build>;

// Each compiles what is out of date, inside the build folder. They throw WrongCall if they cannot.
Build buildWorkingTree();
Build buildRevision(const std::string& revision);
Build buildWith(const std::string& compilerAndFlags);

}  // namespace trading::bench
