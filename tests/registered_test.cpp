// A solver that registry.cpp does not list would get no test at all, so each file gets this one.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <trading/solver.hpp>

#include "tests/support/printers.hpp"

namespace trading::checks {
namespace {

struct SolverFile {
  std::string fileName;
  std::string solverName;
};

// It names the test, so the filter that chooses a solver's tests chooses this one too.
void PrintTo(const SolverFile& file, std::ostream* out) {
  *out << withUnderscores(file.solverName) << " in " << file.fileName;
}

// The "mine" of `const Algorithm algorithm{"mine", ...}`, or nothing if the file has no such line.
std::string solverNameIn(const std::filesystem::path& file) {
  std::stringstream stream;
  stream << std::ifstream(file).rdbuf();
  const std::string code = stream.str();
  const std::size_t quote = code.find_first_of("\",", code.rfind("const Algorithm "));
  if (quote == std::string::npos || code[quote] != '"') return "";
  return code.substr(quote + 1, code.find('"', quote + 1) - quote - 1);
}

std::vector<SolverFile> solverFiles() {
  std::vector<SolverFile> files;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(SOLUTIONS)) {
    if (file.extension() != ".cpp" || file.filename() == "registry.cpp") continue;
    const std::string name = solverNameIn(file);
    if (!name.empty()) files.push_back({file.filename(), name});
  }
  std::ranges::sort(files, {}, &SolverFile::fileName);
  return files;
}

using File = testing::TestWithParam<SolverFile>;
INSTANTIATE_TEST_SUITE_P(Solver, File, testing::ValuesIn(solverFiles()));

TEST_P(File, IsRegistered) {
  const auto& [fileName, solverName] = GetParam();
  ASSERT_EQ(std::ranges::count(solverFiles(), solverName, &SolverFile::solverName), 1)
      << "solutions/" << fileName << " has the same name for its solver as another file.";
  EXPECT_EQ(std::ranges::count(solvers(), solverName, &Solver::name), 1)
      << "solutions/" << fileName << " is not registered. In solutions/registry.cpp, declare "
      << solverName << " and add it to the list.";
}

}  // namespace
}  // namespace trading::checks
