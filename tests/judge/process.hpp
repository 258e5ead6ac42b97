// Starting other programs. Arguments go to them as they are, never through a shell.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace kata_try {

using Path = std::filesystem::path;

// The program gets no input, and its standard error goes to `log`. It gets a large stack, since
// honest recursion over 30,000 days needs one under the sanitizers. `channel`, if given, becomes
// its channelInWorker.
pid_t start(std::vector<std::string> command, const Path& log, int channel = -1);

// The status as waitpid gives it: 0 for success.
int finish(pid_t process);

// Up to the last megabyte.
std::string readLog(const Path& log);

}  // namespace kata_try
