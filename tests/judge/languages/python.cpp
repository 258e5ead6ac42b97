#include <fstream>

#include "tests/judge/languages/answer.hpp"

namespace kata_try {

Answer preparePython(const std::string& file, const Path& folder) {
  const Path code = folder / "answer.py";
  std::ofstream(code) << pastedCode(file);
  if (finish(start({"python3", "--version"}, "/dev/null", "/dev/null")).status != 0) {
    throw Unusable(file + " needs Python 3, from the package python3");
  }
  return {{.file = file,
           .folder = folder,
           .command = {"python3", "-B", "-u", harnessFolder() / "worker.py", code, file},
           .limits = {.shortSeconds = 2, .longSeconds = 10, .memoryMiB = 1024}}};
}

}  // namespace kata_try
