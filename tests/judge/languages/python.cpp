#include <fmt/format.h>

#include <cstdio>

#include "tests/judge/languages/answer.hpp"

namespace kata_try {

Answer preparePython(const Source& source, const Path& folder) {
  constexpr int oldestMinorVersion = 8;
  const Finished version = run({"python3", "--version"});
  if (version.status != 0)
    throw Unusable(source.file + " needs Python 3, from the package python3");
  int minor = 0;
  if (std::sscanf(version.output.c_str(), "Python 3.%d", &minor) == 1 &&
      minor < oldestMinorVersion) {
    throw Unusable(fmt::format("Python 3.{} is too old: the judge needs 3.{} or later", minor,
                               oldestMinorVersion));
  }

  writeFile(folder / "answer.py", source.code);
  Words command{"python3",
                "-B",
                "-u",
                harnessFolder() / "worker.py",
                folder / "answer.py",
                source.file,
                std::to_string(pythonLimits.stackMiB),
                std::to_string(pythonRecursionDepth)};
  for (const Function function : bothFunctions)
    command.push_back(source.given.contains(function) ? source.given.at(function) : "");
  return {{source.file, folder, command, pythonLimits}};
}

}  // namespace kata_try
