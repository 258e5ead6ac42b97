#include "tests/judge/languages/answer.hpp"

namespace kata_try {

Answer preparePython(const Source& source, const Path& folder) {
  if (run({"python3", "-c", "import sys; sys.exit(sys.version_info < (3, 8))"}).status != 0)
    throw Unusable(source.file + " needs Python 3.8 or later, from the package python3");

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
