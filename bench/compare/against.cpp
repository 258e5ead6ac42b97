// Both sides are built and loaded the same way, inside the build folder.
#include <hwy/targets.h>

#include <algorithm>
#include <iostream>

#include "bench/compare/load.hpp"
#include "solutions/command/plumbing/process.hpp"
#include "bench/compare/study.hpp"
#include "build_facts.hpp"

namespace trading::bench {
namespace {

namespace fs = std::filesystem;

Path folder() { return Path(buildFolder) / "bench" / "against"; }

std::string runOrThrow(const std::vector<std::string>& command, const std::string& failure) {
  const Path log = folder() / "log";
  if (finish(start(command, log, log)).status != 0) throw WrongCall(readLog(log) + failure);
  return readLog(log);
}

// The revision's files, taken from git without touching the checkout or its index.
Path sourcesOf(const std::string& revision) {
  const std::string failure = "--against: git knows no revision named " + revision;
  const std::string found = runOrThrow({"git", "-C", projectFolder, "rev-parse", "--verify",
                                        "--quiet", "--end-of-options", revision + "^{commit}"},
                                       failure);
  const std::string commit = found.substr(found.rfind('\n', found.size() - 2) + 1, 12);
  Path sources = folder() / commit / "sources";
  if (fs::exists(sources)) return sources;

  const Path partial = folder() / commit / "partial";
  const Path archive = folder() / commit / "sources.tar";
  fs::create_directories(partial);
  runOrThrow({"git", "-C", projectFolder, "archive", "--output", archive, commit}, failure);
  runOrThrow({"tar", "-xf", archive, "-C", partial}, "cannot unpack " + revision);
  fs::rename(partial, sources);
  return sources;
}

std::vector<Row> build(const std::string& name, const Path& sources, const Path& into) {
  std::cerr << "building " << name << '\n';
  const std::string failure = name + " does not build";
  runOrThrow({cmakePath, "-S", Path(projectFolder) / "bench/compare/module", "-B", into, "-C",
              Path(buildFolder) / "bench" / "same_tools.cmake", "-DSOURCE=" + sources.string()},
             failure);
  runOrThrow({cmakePath, "--build", into, "--parallel", "2"}, failure);
  return loadRows(into / "contenders.so");
}

void show(Page& page, const Comparisons& all, const std::string& revision) {
  Table table{verdictHeading(page, "the working tree against " + revision)};
  for (const auto& [job, input, rows] : all) {
    table.push_back(verdictLine(page, job + "/" + input + "/" + rows[0].name, rows[0], rows[1]));
  }
  page.table(table);
}

}  // namespace

Study against(const std::string& revision, bool full) {
  fs::create_directories(folder());
  const Path oldSources = sourcesOf(revision);
  const auto before = build(revision, oldSources, oldSources.parent_path() / "build");
  const auto now = build("the working tree", projectFolder, folder() / "tree");

  Comparisons comparisons;
  std::string unmatched;
  for (const Row& row : now) {
    const std::string job = row.contender.job;
    const std::string& name = row.name;
    const auto rival = std::ranges::find_if(
        before, [&](const Row& old) { return old.contender.job == job && old.name == name; });
    if (rival == before.end()) {
      unmatched += " " + job + "/" + name;
      continue;
    }
    const auto add = [&](std::string_view input, Pool& pool, std::int64_t target = 0) {
      comparisons.push_back({job, std::string(input), {row, *rival}});
      for (Row& side : comparisons.back().rows) {
        side.pool = &pool;
        side.target = target;
        if (target != 0) side.name += std::string("@") + hwy::TargetName(target);
      }
    };
    const bool isVectorCode = name == "simd" || name == "maxProfit";
    for (const Shape shape : allShapes) {
      if (full || shape == Shape::uniform) add(nameOf(shape), poolOf(shape));
      // A target can be chosen for both sides only through a Highway that they share.
      if (!full || !isVectorCode || !highwayIsShared) continue;
      for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
        add(nameOf(shape), poolOf(shape), target);
    }
    if (!full) continue;
    for (const std::size_t days : shortLengths)
      add(std::to_string(days) + "-days", poolOf(Shape::uniform, days));
  }
  return {
      comparisons, [=](Page& page, const Comparisons& all) {
        show(page, all, revision);
        if (!unmatched.empty())
          page.paragraph("Not in " + revision + ", so not compared:" + unmatched);
        if (!full)
          page.paragraph("--full adds the other shapes, short series and each instruction set.");
      }};
}

}  // namespace trading::bench
