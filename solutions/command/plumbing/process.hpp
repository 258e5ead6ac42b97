// Starting other programs. Arguments go to them as they are, never through a shell.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace trading::bench {

using Path = std::filesystem::path;

constexpr int notFound = 127;  // the status of a program that could not be started

// `out` and `errors` are emptied and then appended to. Without a descriptor for `input`, there is
// none.
pid_t start(std::vector<std::string> command, const Path& out, const Path& errors, int input = -1);

struct Exit {
  int status;  // -1 if a signal ended it
  int signal;
  double peakMiB;
};
Exit finish(pid_t process);

// Up to the last megabyte.
std::string readLog(const Path& log);

// Runs `work` in a process of its own with a new folder, and returns its status. However that ends,
// an interrupt included, the folder and every process that it started are gone.
int inTemporaryFolder(const std::function<int(const Path&)>& work);

}  // namespace trading::bench
