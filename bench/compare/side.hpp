// A side of a comparison is one build of the rows: this one, a revision's, another compiler's, or a
// pasted answer's. Where code lands in memory can move its time by a tenth, so each side is linked
// in many layouts, each a shared library called a module.
#pragma once

#include "bench/compare/options.hpp"

namespace trading::bench {

struct Side {
  std::string name;
  std::string compiler{};
  std::string version{};  // "GNU 12.2.0"
  std::string flags{};
  Words objects{};
  Words libraries{};
  std::vector<Path> modules{};
  std::function<void()> beforeRunning = [] {};

  std::string description() const { return version + " " + flags; }
  bool isOptimised() const;
};

// From the side.txt in `folder`, whose lines each start with the name of a field above.
Side readSide(const std::string& name, const Path& folder);

// side_builds.cpp. All but the first build what is out of date, and throw WrongCall if they cannot.
Side thisBuild();
Side workingTree();
Side buildRevision(const std::string& revision);
Side buildWith(const std::string& compilerAndFlags);

// Links more modules into `folder`, until each side has `count`.
void linkLayouts(std::vector<Side>& sides, std::size_t count, const Path& folder);

// A module while it is loaded. No copy of a row's function may outlive it.
class Module {
 public:
  Module(const Path& file, Scope scope);
  const Rows& rows() const { return rows_; }
  const Row& row(const std::string& name) const;

 private:
  std::shared_ptr<void> handle_;
  Rows rows_;
};

}  // namespace trading::bench
